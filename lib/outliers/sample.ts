/** One copy of a table, or the sum of the copies in one period. */
export interface Sample {
  time: number;
  runs: number;
  read: number | null;
  deleted: number | null;
  durationMs: number | null;
  /** Records a minute, over the copies that report both figures. */
  rate: number | null;
}

/** How one figure of a sample compares with the samples before it. */
export interface Finding {
  band: [low: number, high: number];
  /** Set for an outlier: how many times slower, larger or smaller than usual it is. */
  outlier?: { direction: "low" | "high"; factor: number | null };
}

/** Learnt from earlier samples. Answers null for a sample that lacks the figure. */
export type Judge = (sample: Sample) => Finding | null;

/** With fewer samples than this, nothing is called usual or unusual. */
export const LEAST_HISTORY = 12;
