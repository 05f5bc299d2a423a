import { and } from "drizzle-orm";
import * as z from "zod";
import { publishedRows } from "@/db/collected/published";
import { inRange } from "@/db/conditions";
import { keyset } from "@/db/paging/keyset";
import { type Page, pageAcrossLogs } from "@/db/paging/page";
import { listSources } from "@/db/queries/sources";
import { collectedSnapshots as snapshots } from "@/db/schema/collected";
import type { Source } from "@/db/schema/sources";
import type { Reader } from "@/lib/access";
import { pageFilter, rangeFilter, sourceFilter } from "@/lib/filters";
import type { Snapshot } from "@/lib/systems/pega";
import { resolveRange } from "@/lib/time/time-range";

export const snapshotFiltersSchema = z.object({ ...sourceFilter, ...rangeFilter, ...pageFilter });

export async function listPegaSources(reader: Reader, names?: string[]): Promise<Source[]> {
  return (await listSources(reader, names)).filter(({ kind }) => kind === "pega");
}

/** The counts of pr_metadata at each time that they changed, newest first. */
export async function listSnapshots(
  reader: Reader,
  filters: z.output<typeof snapshotFiltersSchema>,
): Promise<Page<Snapshot & { source: string }>> {
  const source = (await listPegaSources(reader, filters.source)).map(({ name }) => name);
  return pageAcrossLogs<Snapshot & { source: string }>(
    reader,
    { ...filters, source },
    async (log, after, limit) => {
      const keys = [snapshots.at, snapshots.key].map((value) => ({ value, descending: true }));
      const { position, where, orderBy } = keyset(keys, after);
      const rows = await log.db
        .select({ at: snapshots.at, counts: snapshots.counts, position })
        .from(snapshots)
        .where(and(publishedRows(snapshots, log.source.id), inRange(snapshots.at, resolveRange(filters)), where))
        .orderBy(...orderBy)
        .limit(limit);
      return rows.map(({ position, ...snapshot }) => ({ position, item: { source: log.source.name, ...snapshot } }));
    },
    (a, b) => b.at.getTime() - a.at.getTime(),
  );
}
