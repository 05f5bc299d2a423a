import { and, gte, sql } from "drizzle-orm";
import { inRange } from "@/db/conditions";
import { jobsWithTables } from "@/db/log/jobs-with-tables";
import type { Log } from "@/db/log/log";
import { jobs, jobTables } from "@/db/log/shape";
import { remember } from "@/db/queries/configs/remember";
import { spansOfRange } from "@/db/summaries/bounds";
import { LEAST_RECORDS } from "@/lib/outliers/usual-amount";
import { DAY } from "@/lib/time/duration";
import type { TimeRange } from "@/lib/time/time-range";
import { readCopyPoints } from "./copy-points";

export interface DeletionSpike {
  name: string;
  jobId: string;
  at: Date;
  deleted: number;
  /** How many times the usual number. Null for a table that usually has no deletions. */
  factor: number | null;
}

/** The copies of the last 24 hours that deleted far more records than their table usually does, the largest first. */
export async function readDeletionSpikes(log: Log, now = new Date()): Promise<DeletionSpike[]> {
  const range = { from: new Date(now.getTime() - DAY), to: null };
  const suspects = await log.db.execute<{ name: string; deletions: string }>(sql`
    select ${jobTables.name} as name,
      string_agg(${jobs.id} || ':' || ${jobTables.deleted}, ' ' order by ${jobs.id}) as deletions
    from ${jobsWithTables(log, await spansOfRange(log, range))}
    where ${and(inRange(jobs.at, range), gte(jobTables.deleted, LEAST_RECORDS))} group by ${jobTables.name}`);

  const spikes: DeletionSpike[] = [];
  for (const { name, deletions } of suspects) {
    // Judging a table takes a week of its rows, so it is done again only when its large deletions change.
    spikes.push(...(await remember(log, `deletions in ${name}`, deletions, () => spikesOf(log, name, range))));
  }
  return spikes.sort((one, other) => other.deleted - one.deleted);
}

async function spikesOf(log: Log, name: string, range: TimeRange): Promise<DeletionSpike[]> {
  const copies = await readCopyPoints(log, name, range);
  return copies.flatMap(({ job, at, deleted, usual }) => {
    const outlier = usual.deleted?.outlier;
    return outlier && job && deleted ? { name, jobId: job, at, deleted, factor: outlier.factor } : [];
  });
}
