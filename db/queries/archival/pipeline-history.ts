import { and, min, sql } from "drizzle-orm";
import { publishedRows } from "@/db/collected/published";
import type { Log } from "@/db/log/log";
import { readCollection } from "@/db/queries/collections";
import { collectedSnapshots as snapshots } from "@/db/schema/collected";
import { settings } from "@/lib/settings";
import type { Snapshot } from "@/lib/systems/pega";
import { makeBuckets, type Period } from "@/lib/time/buckets";
import type { TimeRange } from "@/lib/time/time-range";

const MOST_PERIODS = 130;

export interface PipelinePeriod extends Period {
  /** As they stood at the period's end. Null where nobody looked. */
  counts: Snapshot["counts"] | null;
}

export async function readPipelineHistory(log: Log, range: TimeRange): Promise<PipelinePeriod[]> {
  const published = publishedRows(snapshots, log.source.id);
  const [[first], collection] = await Promise.all([
    log.db
      .select({ at: min(snapshots.at) })
      .from(snapshots)
      .where(published),
    readCollection(log.source.id),
  ]);
  const [from, to] = [range.from ?? first?.at, range.to ?? new Date()];
  if (!from || from >= to) return [];

  const { periods } = makeBuckets({ from, to }, settings().STORMLOG_TIME_ZONE, MOST_PERIODS);
  const rows = await log.db.execute<{ counts: Snapshot["counts"] | null; isFresh: boolean | null }>(sql`
    select latest.counts, latest.at >= (period->>'from')::timestamptz as "isFresh"
    from json_array_elements(${JSON.stringify(periods)}::text::json) with ordinality as periods (period, turn)
    left join lateral (
      select at, counts from ${snapshots}
      where ${and(published, sql`at < (period->>'to')::timestamptz`)} order by at desc limit 1
    ) as latest on true
    order by turn`);

  // A collection notes the counts only when they change, so they hold for as long as collections have gone on.
  const watchedUntil = log.source.settings.reads === "table" ? collection?.succeededAt : null;
  return periods.map((period, index) => {
    const { counts = null, isFresh } = rows[index] ?? {};
    return { ...period, counts: isFresh || (watchedUntil && period.from <= watchedUntil) ? counts : null };
  });
}
