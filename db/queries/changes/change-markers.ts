import { and, sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { schemaChanges } from "@/db/log/shape";
import { JOB_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { plural } from "@/lib/format";
import { paths } from "@/lib/paths";
import { ALL_TIME, type TimeRange } from "@/lib/time/time-range";
import { schemaChangeCondition } from "./schema-change-filters";

export interface ChangeMarker {
  time: number;
  /** Holds no DDL text, so it may stand on a public page. */
  label: string;
  href: string;
}

const MOST_SCHEMA_MARKERS = 24;

/** Schema changes, of one table or of all, and upgrades of CopyStorm, oldest first. Changes close together share a marker. */
export async function readChangeMarkers(log: Log, range: TimeRange, table?: string): Promise<ChangeMarker[]> {
  const markers = await Promise.all([readSchemaMarkers(log, range, table), readUpgradeMarkers(log, range)]);
  return markers.flat().sort((a, b) => a.time - b.time);
}

export async function readSchemaMarkers(
  log: Log,
  range: TimeRange,
  table: string | undefined,
): Promise<ChangeMarker[]> {
  const where = and(
    schemaChangeCondition({ table: table ? [table] : undefined }, range),
    sql`isfinite(${schemaChanges.at})`,
  );
  const clusters = await log.db.execute<{ first: number; last: number; count: number; failed: number }>(sql`
    with changes as (
      select floor(date_part('epoch', ${schemaChanges.at}) * 1000) as time, ${schemaChanges.failed}
      from ${log.schemaChanges} where ${where})
    select min(time) as first, max(time) as last, count(*)::integer, count(*) filter (where failed)::integer as failed
    from changes
    group by width_bucket(time, (select min(time) from changes), (select max(time) + 1 from changes), ${MOST_SCHEMA_MARKERS}::integer)`);

  return clusters.map(({ first, last, count, failed }) => ({
    time: first,
    label: `${plural(count, "schema change")}${failed > 0 ? `, ${failed} failed` : ""}`,
    href: paths.schemaChanges({
      source: log.source.name,
      table,
      from: new Date(first).toJSON(),
      to: new Date(last + 1).toJSON(),
    }),
  }));
}

/** The first job of each version but the oldest. */
export async function readUpgradeMarkers(log: Log, { from, to }: TimeRange): Promise<ChangeMarker[]> {
  if (log.source.kind !== "copystorm") return [];
  const versions = await readTotals(log, JOB_SUMMARY, {
    range: ALL_TIME,
    by: ["version"],
    measures: ["firstAt", "firstJobId"],
  });
  return versions
    .flatMap(({ version, firstAt, firstJobId }) =>
      version && firstAt !== null && firstJobId !== null
        ? [{ time: firstAt, label: `CopyStorm ${version}`, href: paths.job(log.source.name, firstJobId) }]
        : [],
    )
    .sort((a, b) => a.time - b.time)
    .slice(1)
    .filter(({ time }) => (!from || time >= from.getTime()) && (!to || time < to.getTime()));
}
