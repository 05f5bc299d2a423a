/** Scales a median absolute deviation so that it estimates the standard deviation of normal data. */
const MAD_TO_SIGMA = 1.4826;

/** Where values usually lie, in terms that a few wild ones can't move. */
export type Usual = { median: number; spread: number };

/** The value below which `share` (0 to 1) of the values lie, interpolated as PostgreSQL's percentile_cont is. */
export function quantile(values: readonly number[], share: number): number | null {
  const sorted = Float64Array.from(values).sort();
  const position = (sorted.length - 1) * share;
  const below = sorted[Math.floor(position)];
  const above = sorted[Math.ceil(position)];
  if (below === undefined || above === undefined) return null;
  return below + (above - below) * (position - Math.floor(position));
}

export function median(values: readonly number[]): number | null {
  return quantile(values, 0.5);
}

/** The median, and the median absolute deviation as a standard deviation. Null with no values. */
export function usualOf(values: readonly number[]): Usual | null {
  const middle = median(values);
  if (middle === null) return null;
  const deviation = median(values.map((value) => Math.abs(value - middle))) ?? 0;
  return { median: middle, spread: deviation * MAD_TO_SIGMA };
}

/**
 * How many spreads a value lies above (or, if negative, below) the median.
 * Steady values have no spread, so `leastSpread` says how small a difference still counts as one.
 */
export function robustScore(value: number, usual: Usual, leastSpread: number): number {
  if (value === usual.median) return 0;
  return (value - usual.median) / Math.max(usual.spread, leastSpread);
}
