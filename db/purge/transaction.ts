import { sql } from "drizzle-orm";
import type { Transaction } from "@/db/connection";
import { Problem } from "@/lib/problem";
import type { Target } from "./target";

/** Past this we let go of our own locks and come back later, so that CopyStorm never queues behind a waiting purge. */
const LOCK_PATIENCE = "100ms";

type Work<Result> = (tx: Transaction) => Promise<Result>;

/** Reads from one snapshot. */
export function readTarget<Result>(target: Target, work: Work<Result>): Promise<Result> {
  return target.db.transaction(
    async (tx) => {
      await configure(tx, target, {});
      return work(tx);
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );
}

/**
 * Changes rows exactly as one snapshot shows them: if another writer gets in between, or a cascade would reach a row
 * that the snapshot lacks, PostgreSQL fails the transaction.
 */
export function changeTarget<Result>(target: Target, work: Work<Result>): Promise<Result> {
  return target.db.transaction(
    async (tx) => {
      await configure(tx, target, { lock_timeout: LOCK_PATIENCE });
      return work(tx);
    },
    { isolationLevel: "repeatable read" },
  );
}

/** Runs once the last transaction of a killed process has ended, one way or the other, and sees how it ended. */
export function afterLastChange<Result>(target: Target, work: Work<Result>): Promise<Result> {
  return target.db.transaction(
    async (tx) => {
      await configure(tx, target, {});
      await excludeOthers(tx, target);
      return work(tx);
    },
    { isolationLevel: "read committed" },
  );
}

/** Whatever commits a change calls this first, even from another installation of Stormlog. */
export async function excludeOthers(tx: Transaction, { identity }: Target): Promise<void> {
  const [lock] = await tx.execute<{ taken: boolean }>(
    sql`select pg_try_advisory_xact_lock(hashtextextended(${`stormlog.purge ${identity}`}, 0)) as taken`,
  );
  if (!lock?.taken) throw new Problem("unavailable", "Another purge or undo is at work in this database.");
}

async function configure(tx: Transaction, { source, timeZone }: Target, more: Record<string, string>): Promise<void> {
  const settings = {
    // These make every value's text exact, whatever the server's or the role's defaults.
    TimeZone: timeZone,
    DateStyle: "ISO",
    IntervalStyle: "postgres",
    extra_float_digits: "3",
    standard_conforming_strings: "on",
    // A row that a policy hides could be neither counted nor archived, so that is an error.
    row_security: "off",
    // A process that hangs must not keep its locks in somebody's backup database.
    ...(source.kind === "copystorm" && source.origin !== "demo" && { idle_in_transaction_session_timeout: "60s" }),
    ...more,
  };
  await tx.execute(
    sql`select set_config(key, value, true) from json_each_text(${JSON.stringify(settings)}::text::json)`,
  );
}
