import { and, eq, isNull, sql } from "drizzle-orm";
import type { Database, Transaction } from "@/db/connection";
import { type RecoveryNote, readRecoveryNote } from "@/db/embedded/recovery-note";
import { apiTokens, passwordLinks, signIns, users } from "@/db/schema/accounts";
import { auditEvents } from "@/db/schema/audit";
import { purges, retentionPolicies } from "@/db/schema/retention";
import { shares } from "@/db/schema/shares";
import { BACKGROUND } from "@/lib/access";
import { dataFolder } from "@/lib/disk/data-directory";
import { logger } from "@/lib/logger";
import { audit } from "@/services/verb";

const ACTION = "database.recover";

/**
 * A snapshot may have forgotten a revocation or a pin, so whatever admits somebody or deletes something is turned off.
 * The audit row is the only record that this was done: whatever loses the change loses that too, and it is done again.
 */
export async function secureRecovered(embedded: Database): Promise<RecoveryNote | null> {
  const note = await readRecoveryNote(dataFolder("database"));
  if (!note) return null;

  const isOfThisRecovery = sql`${auditEvents.details} ->> 'recoveredAt' = ${note.recoveredAt}`;
  await embedded.transaction(async (tx) => {
    if ((await tx.$count(auditEvents, and(eq(auditEvents.action, ACTION), isOfThisRecovery))) > 0) return;
    logger().error(note, describeRecovery(note));
    await endAllAccess(tx);
    await pauseAllDeleting(tx);
    await audit(tx, BACKGROUND, ACTION, { subject: "embedded database", details: { ...note } });
  });
  return note;
}

export function describeRecovery({ snapshotTakenAt, damagedFiles }: RecoveryNote): string {
  return [
    `The embedded database was damaged, and has been recovered from its snapshot of ${snapshotTakenAt}.`,
    `Changes made after that are lost; what was left of the damaged files is in ${damagedFiles}.`,
    "As a revocation or a pin may be among them, every account is disabled, tokens and share links are revoked,",
    "running purges are cancelled, and purge schedules and the expiry of archives are paused.",
  ].join(" ");
}

async function endAllAccess(tx: Transaction): Promise<void> {
  // Or enabling an account would bring back a password that has been changed since.
  const noCredentials = { passwordHash: null, ssoIdentity: null };
  await tx.update(users).set({ ...noCredentials, disabledAt: sql`coalesce(${users.disabledAt}, now())` });
  for (const table of [signIns, passwordLinks, apiTokens]) await tx.delete(table);
  await tx.update(shares).set({ revokedAt: sql`now()` }).where(isNull(shares.revokedAt));
}

async function pauseAllDeleting(tx: Transaction): Promise<void> {
  await tx.update(retentionPolicies).set({ nextRunAt: null });
  await tx.delete(purges).where(eq(purges.status, "previewed"));
  await tx.update(purges).set({ archiveExpiresAt: null });
  await tx.update(purges).set({ cancelRequested: true, endedAt: sql`now()` }).where(eq(purges.status, "running"));
}
