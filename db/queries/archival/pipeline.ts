import { and, desc, gt, sql } from "drizzle-orm";
import { publishedRows } from "@/db/collected/published";
import type { Log } from "@/db/log/log";
import { collectedSnapshots as snapshots } from "@/db/schema/collected";
import { assessPipeline, DAYS_OF_GROWTH, type Pipeline } from "@/lib/systems/pega";
import { DAY } from "@/lib/time/duration";

const LOOK_BACK = 30 * DAY;

/** How Pega's archival stood at the latest count of pr_metadata, or null if there has been none. */
export async function readPipeline(log: Log): Promise<Pipeline | null> {
  const published = publishedRows(snapshots, log.source.id);
  const [latest] = await log.db
    .select({ at: snapshots.at, counts: snapshots.counts })
    .from(snapshots)
    .where(published)
    .orderBy(desc(snapshots.at))
    .limit(1);
  if (!latest) return null;

  const daysBefore = sql`floor(extract(epoch from ${latest.at.toISOString()}::timestamptz - ${snapshots.at}) / 86400)`;
  const total = sql`(select coalesce(sum(value::float8), 0) from jsonb_each_text(${snapshots.counts}))`;
  const lows = await log.db
    .select({ daysBefore, low: sql<number>`min(${total})` })
    .from(snapshots)
    .where(and(published, gt(snapshots.at, new Date(latest.at.getTime() - LOOK_BACK))))
    .groupBy(sql`1`)
    .orderBy(sql`1`)
    .limit(DAYS_OF_GROWTH);
  return assessPipeline(latest, lows.map(({ low }) => low).reverse());
}
