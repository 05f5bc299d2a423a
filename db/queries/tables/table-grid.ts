import * as z from "zod";
import type { Log } from "@/db/log/log";
import { jobFiltersSchema } from "@/db/queries/jobs/job-filters";
import type { JobItem } from "@/db/queries/jobs/job-item";
import { listJobs } from "@/db/queries/jobs/list-jobs";
import { JOB_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { configName } from "@/lib/jobs/words";
import { GRID_FIGURES, type GridFigure } from "@/lib/tables/grid-figures";
import { resolveRange } from "@/lib/time/time-range";
import { type GridRow, readGridRows } from "./grid-rows";

const MOST_JOBS = 48;
const MOST_TABLES = 60;

export const gridFiltersSchema = jobFiltersSchema
  .pick({ source: true, from: true, to: true, q: true, config: true, cursor: true })
  .extend({ figure: z.enum(Object.keys(GRID_FIGURES) as GridFigure[]).default("duration") });

export interface TableGrid {
  source: string;
  /** The configs that ran in the range, the busiest first. */
  configs: { value: string; label: string }[];
  configId: string;
  /** Oldest first. */
  jobs: Pick<JobItem, "id" | "status" | "startedAt" | "seconds">[];
  rows: GridRow[];
  tableCount: number;
  failedCount: number;
  nextCursor: string | null;
}

/** One config's newest jobs against their tables. Unless the filters name one that ran, it is the busiest config. */
export async function readTableGrid(log: Log, filters: z.output<typeof gridFiltersSchema>): Promise<TableGrid | null> {
  const { from, to, cursor, figure, q } = filters;
  const totals = await readTotals(log, JOB_SUMMARY, {
    range: resolveRange(filters),
    by: ["configId", "config"],
    measures: ["runs"],
  });
  const configs = totals
    .sort((a, b) => (b.runs ?? 0) - (a.runs ?? 0))
    .map(({ configId, config }) => ({ value: configId ?? "", label: configName(config) }));
  const chosen =
    configs.find(({ value, label }) => filters.config?.some((name) => name === value || name === label)) ?? configs[0];
  if (!chosen) return null;

  const source = log.source.name;
  const page = await listJobs(log.reader, {
    source: [source],
    config: [chosen.value],
    from,
    to,
    cursor,
    limit: MOST_JOBS,
    sort: "-id",
  });
  const jobs = page.items
    .toReversed()
    .map(({ id, status, startedAt, seconds }) => ({ id, status, startedAt, seconds }));
  const rows = await readGridRows(
    log,
    jobs.map(({ id }) => String(id)),
    figure,
    q,
  );
  return {
    source,
    configs,
    configId: chosen.value,
    jobs,
    rows: rows.slice(0, MOST_TABLES),
    tableCount: rows.length,
    failedCount: rows.filter(({ cells }) => cells.some((cell) => cell?.failed)).length,
    nextCursor: page.nextCursor,
  };
}
