import type { Sql, TransactionSql } from "postgres";
import { DAY } from "@/lib/time/duration";
import type { Entry } from "./generator/entry";
import { continuedJobs, inBatches, newEntries, type Span } from "./generator/events";
import type { Story } from "./generator/story";

/** The embedded database is one connection, so a transaction must not keep its readers waiting. */
const SPAN_PER_TRANSACTION = 2 * DAY;
const ROWS_PER_INSERT = 2000;

/**
 * Writes what has happened in a story since the last call, and moves its running jobs on.
 * How far it has got is kept beside the rows, not read from them, so purged jobs stay purged.
 */
export async function advance(client: Sql, story: Story, now: Date): Promise<void> {
  await client.unsafe(`create table if not exists story_clock as select ${story.begins - 1}::bigint as reached`);
  let isBehind = true;
  while (isBehind) {
    isBehind = await client.begin(async (transaction) => {
      const [clock] = await transaction`select reached from story_clock for update`;
      const after = Number(clock?.reached);
      const until = Math.min(after + SPAN_PER_TRANSACTION, now.getTime());
      if (until <= after) return false;
      await writeSpan(transaction, story, { after, until });
      await transaction`update story_clock set reached = ${until}::bigint`;
      return until < now.getTime();
    });
  }
}

async function writeSpan(transaction: TransactionSql, story: Story, span: Span): Promise<void> {
  for (const job of continuedJobs(story, span)) {
    const updated = await transaction`update copyforcejob set ${transaction(job.row)} where jobid = ${job.id}::integer`;
    const wasPurged = updated.count === 0;
    if (!wasPurged) await insert(transaction, job.entries);
  }
  await insert(transaction, newEntries(story, span));
}

async function insert(transaction: TransactionSql, entries: Iterable<Entry>): Promise<void> {
  for (const [table, rows] of inBatches(entries, ROWS_PER_INSERT)) {
    // Sent as text: what the driver does with a JSON parameter depends on whether Drizzle has wrapped it.
    await transaction`
      insert into ${transaction(table)}
      select * from json_populate_recordset(null::${transaction(table)}, ${JSON.stringify(rows)}::text::json)`;
  }
}
