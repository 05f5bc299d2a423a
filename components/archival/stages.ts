import type { ChartSeries } from "@/components/charts/chart-data";
import { ARCHIVE_STATUSES, type ArchiveStatus } from "@/lib/systems/pega";

export type Stage = ChartSeries & { meaning?: string };

const LOOKS: Record<ArchiveStatus, { meaning: string; color: string }> = {
  "Archive-Ready": { meaning: "Waits for the Copier", color: "var(--color-series-1)" },
  Archived: { meaning: "Waits for the Indexer", color: "var(--color-series-2)" },
  "Pending-Purge": { meaning: "Waits for the Purger", color: "var(--color-mark-info)" },
  "Archive-External": { meaning: "Copied as a reference", color: "var(--color-series-5)" },
  "Archive-Shared": { meaning: "Shared between cases", color: "var(--color-mark-neutral)" },
  "Archive-Failed": { meaning: "Couldn't be copied", color: "var(--color-mark-danger)" },
  "Indexing-Failed": { meaning: "Couldn't be indexed", color: "var(--color-mark-warn)" },
};

/** Pega's seven statuses in order, then any others that the counts hold. */
export function stagesOf(allCounts: Record<string, number>[]): Stage[] {
  const others = new Set(allCounts.flatMap(Object.keys).filter((status) => !Object.hasOwn(LOOKS, status)));
  return [
    ...ARCHIVE_STATUSES.map((status) => ({ key: status, label: status, ...LOOKS[status] })),
    ...[...others].map((status) => ({ key: status, label: status })),
  ];
}
