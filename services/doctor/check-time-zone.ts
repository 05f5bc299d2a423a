import { sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { type Catalog, findColumn } from "@/db/copystorm/catalog";
import { TableReader } from "@/db/copystorm/table-reader";
import type { SourceCheck } from "@/lib/sources/source-check";
import { MINUTE } from "@/lib/time/duration";
import { formatInstant, formatRelative } from "@/lib/time/format-time";

const subject = "Time zone";

/** Less than the smallest distance between two zones, and more than clocks drift apart. */
const TOLERANCE_MS = 10 * MINUTE;

/** A wrong zone moves every job by hours. One that moves the newest into the future is certain; any other is for the reader to spot. */
export async function checkTimeZone(db: Database, { tables }: Catalog, timeZone: string): Promise<SourceCheck[]> {
  const table = tables.CopyForceJob;
  if (!table?.rights.select) return [];

  const job = new TableReader(table);
  const [newest] = await db.execute<{ startedAt: number }>(sql`
    select date_part('epoch', ${job.instant("startTime")}) * 1000 as "startedAt" from ${job.from}
    where isfinite(${job.instant("startTime")}) order by ${job.number("jobId")} desc limit 1`);
  if (!newest) return [{ subject, level: "ok", message: `There is no job yet to check ${timeZone} against.` }];

  const now = Date.now();
  const started = `the newest job started ${formatRelative(newest.startedAt, now)} (${formatInstant(newest.startedAt, timeZone)})`;
  if (findColumn(table, "startTime")?.type.includes("with time zone")) {
    return [{ subject, level: "ok", message: `The timestamps carry their own zone, and ${started}.` }];
  }
  if (newest.startedAt > now + TOLERANCE_MS) {
    const message = `Read in ${timeZone}, ${started}, which is in the future. Set the zone that CopyStorm writes in.`;
    return [{ subject, level: "problem", message }];
  }
  return [
    { subject, level: "ok", message: `Read in ${timeZone}, ${started}. If that is off by hours, the zone is wrong.` },
  ];
}
