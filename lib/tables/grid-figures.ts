import { formatCount, formatDuration } from "@/lib/format";

/** What the table-by-job grid can be coloured by. */
export const GRID_FIGURES = {
  duration: { label: "Duration", format: formatDuration },
  rate: { label: "Records per minute", format: formatCount },
  read: { label: "Records read", format: formatCount },
  copied: { label: "Records copied", format: formatCount },
  deleted: { label: "Records deleted", format: formatCount },
  lag: { label: "Data lag", format: formatDuration },
};

export type GridFigure = keyof typeof GRID_FIGURES;
