import { median, usualOf } from "@/lib/statistics";
import { MINUTE, SECOND } from "@/lib/time/duration";
import { type Judge, LEAST_HISTORY, type Sample } from "./sample";

const BAND_SPREADS = 2;
const OUTLIER_SPREADS = 4;
/** However steady a table is, nobody cares about less than this. */
const LEAST_SLOWDOWN = 1.5;
const LEAST_DELAY_MS = 2 * SECOND;
const LEAST_SPREAD = 0.03;

/** An average copy: how many records, in how long. */
interface Batch {
  records: number;
  ms: number;
}

/**
 * A copy has a fixed cost, so small batches have low rates and large ones take long. Each sample is therefore
 * compared with the time that a batch of its own size usually takes.
 */
export function learnRate(history: Sample[]): Judge | null {
  const batches = history.flatMap((sample) => batchOf(sample) ?? []);
  if (batches.length < LEAST_HISTORY) return null;
  const { usualMs, generousMs } = fitLine(batches);
  const usual = usualOf(batches.map(({ records, ms }) => Math.log(ms / usualMs(records))));
  if (!usual) return null;
  const spread = Math.max(usual.spread, LEAST_SPREAD);
  const slower = (spreads: number): number => Math.exp(usual.median + spreads * spread);

  return (sample) => {
    const batch = batchOf(sample);
    if (!batch) return null;
    const { records, ms } = batch;
    const rateAt = (duration: number): number => (records * MINUTE) / duration;
    const expected = generousMs(records) * slower(0);
    const limit = Math.max(
      generousMs(records) * slower(OUTLIER_SPREADS),
      expected * LEAST_SLOWDOWN,
      expected + LEAST_DELAY_MS,
    );
    return {
      band: [rateAt(generousMs(records) * slower(BAND_SPREADS)), rateAt(usualMs(records) * slower(-BAND_SPREADS))],
      outlier: ms > limit ? { direction: "low", factor: ms / expected } : undefined,
    };
  };
}

function batchOf({ runs, durationMs, rate }: Sample): Batch | null {
  if (!durationMs || !rate || durationMs < 0 || rate < 0) return null;
  const ms = durationMs / runs;
  return { records: (rate * ms) / MINUTE, ms };
}

type Estimate = (records: number) => number;

/** Tukey's resistant line, through the medians of the smallest and the largest third of the batches. */
function fitLine(batches: Batch[]): { usualMs: Estimate; generousMs: Estimate } {
  const bySize = batches.toSorted((one, other) => one.records - other.records);
  const third = Math.ceil(bySize.length / 3);
  const small = middleOf(bySize.slice(0, third));
  const large = middleOf(bySize.slice(-third));
  const slope = large.records > small.records ? (large.ms - small.ms) / (large.records - small.records) : 0;
  // Neither the fixed cost nor the cost of a record can be negative.
  const msPerRecord = Math.min(Math.max(slope, 0), large.ms / large.records);
  const usualMs: Estimate = (records) => large.ms + msPerRecord * (records - large.records);
  // Little is known beyond the usual sizes, so a batch there is slow only if its rate falls as well.
  const generousMs: Estimate = (records) => Math.max(usualMs(records), (large.ms * records) / large.records);
  return { usualMs, generousMs };
}

function middleOf(batches: Batch[]): Batch {
  return {
    records: median(batches.map((batch) => batch.records)) ?? 0,
    ms: median(batches.map((batch) => batch.ms)) ?? 0,
  };
}
