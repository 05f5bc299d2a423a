import { and, or, sql } from "drizzle-orm";
import { containsText, inSpans } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { exceptions, jobs, jobTables } from "@/db/log/shape";
import { mergeSpans } from "@/lib/jobs/id-spans";
import type { GridFigure } from "@/lib/tables/grid-figures";

/** Null where the table was quiet. */
export type GridCell = { value: number | null; failed: boolean } | null;

export interface GridRow {
  name: string;
  /** In the order of the jobs. */
  cells: GridCell[];
}

const VALUES = {
  duration: sql`${jobTables.seconds} * 1000`,
  rate: jobTables.perMinute,
  read: jobTables.read,
  copied: jobTables.copied,
  deleted: jobTables.deleted,
  lag: sql`${jobTables.lagSeconds} * 1000`,
} satisfies Record<GridFigure, unknown>;

/** What each table did in each of the jobs. Tables with exceptions come first, then by name. */
export async function readGridRows(
  log: Log,
  refs: string[],
  figure: GridFigure,
  q: string | undefined,
): Promise<GridRow[]> {
  const keys = await log.db
    .select({ id: jobs.id, ref: jobs.ref })
    .from(log.jobs)
    .where(or(sql`false`, ...refs.map((ref) => log.jobWithRef(ref))));
  const columns = new Map(keys.map(({ id, ref }) => [id, refs.indexOf(ref)]));
  const spans = mergeSpans(keys.map(({ id }) => ({ fromId: id, toId: id })));
  const [copies, failures] = await Promise.all([
    log.db
      .select({ jobId: jobTables.jobId, name: jobTables.name, value: sql`${VALUES[figure]}`.mapWith(Number) })
      .from(log.jobTables)
      .where(and(inSpans(jobTables.jobId, spans), containsText([jobTables.name], q))),
    log.db
      .selectDistinct({ jobId: exceptions.jobId, name: sql<string>`${exceptions.table}` })
      .from(log.exceptions)
      .where(
        and(inSpans(exceptions.jobId, spans), sql`${exceptions.table} <> ''`, containsText([exceptions.table], q)),
      ),
  ]);

  const tables = new Map<string, GridCell[]>();
  const fill = (name: string, jobId: number, change: Partial<NonNullable<GridCell>>): void => {
    const cells = tables.get(name) ?? refs.map(() => null);
    const column = columns.get(jobId) ?? 0;
    cells[column] = { value: null, failed: false, ...cells[column], ...change };
    tables.set(name, cells);
  };
  for (const { name, jobId, value } of copies) fill(name, jobId, { value });
  for (const { name, jobId } of failures) fill(name, jobId, { failed: true });

  const failed = new Set(failures.map(({ name }) => name));
  return [...tables]
    .map(([name, cells]) => ({ name, cells }))
    .sort((a, b) => Number(failed.has(b.name)) - Number(failed.has(a.name)) || a.name.localeCompare(b.name, "en"));
}
