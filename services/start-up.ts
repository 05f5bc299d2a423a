import { assertNotMoved } from "@/db/embedded/moved-mark";
import type { RecoveryNote } from "@/db/embedded/recovery-note";
import { migrateStore, store } from "@/db/store";
import { Problem } from "@/lib/problem";
import { settings } from "@/lib/settings";
import { toProblem } from "@/lib/to-problem";
import { createAdminFromEnvironment } from "./accounts/first-admin";
import { secureRecovered } from "./recovery/secure-recovered";
import { registerEnvironmentSource } from "./sources/environment-source";

/** What every command does first. Answers the embedded database's last recovery, if it has had one. */
export async function startUp(): Promise<RecoveryNote | null> {
  const { DATABASE_URL } = settings();
  if (!DATABASE_URL) assertNotMoved();
  try {
    await migrateStore();
  } catch (error) {
    const problem = toProblem(error);
    throw problem && DATABASE_URL ? new Problem(problem.kind, `DATABASE_URL: ${problem.message}`) : error;
  }
  const recovery = DATABASE_URL ? null : await secureRecovered(store());
  await registerEnvironmentSource();
  // The environment's password may be one that was changed after the snapshot.
  if (!recovery) await createAdminFromEnvironment();
  return recovery;
}
