import type { Log } from "@/db/log/log";
import { remember } from "@/db/queries/configs/remember";
import { TABLE_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { settings } from "@/lib/settings";
import { dayOf, startOfDay } from "@/lib/time/calendar";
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
  const since = new Date(now.getTime() - DAY);
  // The summaries answer for whole days.
  const zone = settings().STORMLOG_TIME_ZONE;
  const range = { from: startOfDay(dayOf(since, zone), zone), to: null };
  const tables = await readTotals(log, TABLE_SUMMARY, { range, by: ["name"], measures: ["deletedInBulk"] });

  const spikes: DeletionSpike[] = [];
  for (const { name, deletedInBulk } of tables) {
    if (name === null || !deletedInBulk) continue;
    // Judging a table takes a week of its rows, so it is done again only when its large deletions change.
    const evidence = [range.from, deletedInBulk];
    spikes.push(...(await remember(log, `deletions in ${name}`, evidence, () => spikesOf(log, name, range))));
  }
  return spikes.filter(({ at }) => at >= since).sort((one, other) => other.deleted - one.deleted);
}

async function spikesOf(log: Log, name: string, range: TimeRange): Promise<DeletionSpike[]> {
  const copies = await readCopyPoints(log, name, range);
  return copies.flatMap(({ job, at, deleted, usual }) => {
    const outlier = usual.deleted?.outlier;
    return outlier && job && deleted ? { name, jobId: job, at, deleted, factor: outlier.factor } : [];
  });
}
