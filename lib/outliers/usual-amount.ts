import { median, quantile } from "@/lib/statistics";
import { type Finding, type Judge, LEAST_HISTORY, type Sample } from "./sample";

/** Amounts swing with the time of day, so the band is a range of quantiles and not a spread around the middle. */
const BAND = { low: 0.05, high: 0.95 };
/** A difference of fewer records is never an outlier. */
export const LEAST_RECORDS = 100;

/** How many times beyond the band an amount must lie. Deleting nothing is never a concern. */
const FENCES = {
  read: { above: 3, below: 10 },
  deleted: { above: 10, below: Number.POSITIVE_INFINITY },
};

export function learnAmount(history: Sample[], figure: keyof typeof FENCES): Judge | null {
  const perRun = history.flatMap((sample) => (sample[figure] === null ? [] : sample[figure] / sample.runs));
  if (perRun.length < LEAST_HISTORY) return null;
  const usual = {
    low: quantile(perRun, BAND.low) ?? 0,
    middle: median(perRun) ?? 0,
    high: quantile(perRun, BAND.high) ?? 0,
  };
  const fence = FENCES[figure];

  return (sample) => {
    const amount = sample[figure];
    if (amount === null) return null;
    const [low, middle, high] = [usual.low * sample.runs, usual.middle * sample.runs, usual.high * sample.runs];
    const band: Finding["band"] = [low, high];
    if (amount > high * fence.above && amount - high >= LEAST_RECORDS) {
      return { band, outlier: { direction: "high", factor: middle > 0 ? amount / middle : null } };
    }
    if (amount < low / fence.below && low - amount >= LEAST_RECORDS) {
      return { band, outlier: { direction: "low", factor: amount > 0 ? middle / amount : null } };
    }
    return { band };
  };
}
