import { DAY } from "@/lib/time/duration";
import type { Finding, Judge, Sample } from "./sample";
import { learnAmount } from "./usual-amount";
import { learnRate } from "./usual-rate";

/** What is usual comes from the last eight days, so that it has seen a whole week, within these numbers of samples. */
export const BASELINE = { span: 8 * DAY, least: 30, most: 800 };
/** Learning is the costly part, so it is repeated only when this share of the baseline is new. */
const RELEARN_AFTER = 1 / 8;

export type Assessment = Record<"rate" | "read" | "deleted", Finding | null>;

/** Compares each of `samples` with those before it, `earlier` included. Both are oldest first. */
export function assess<Item extends Sample>(samples: Item[], earlier: Sample[] = []): (Item & { usual: Assessment })[] {
  const all = [...earlier, ...samples];
  let judges: Record<keyof Assessment, Judge | null>;
  let relearnAt = 0;

  return samples.map((sample, index) => {
    if (index >= relearnAt) {
      const history = baselineOf(all, earlier.length + index, sample.time);
      judges = {
        rate: learnRate(history),
        read: learnAmount(history, "read"),
        deleted: learnAmount(history, "deleted"),
      };
      relearnAt = index + Math.floor(history.length * RELEARN_AFTER);
    }
    const usual = {
      rate: judges.rate?.(sample) ?? null,
      read: judges.read?.(sample) ?? null,
      deleted: judges.deleted?.(sample) ?? null,
    };
    return { ...sample, usual };
  });
}

function baselineOf(all: Sample[], position: number, time: number): Sample[] {
  const recent = all.slice(Math.max(0, position - BASELINE.most), position);
  const inSpan = recent.filter((sample) => sample.time >= time - BASELINE.span);
  return inSpan.length >= BASELINE.least ? inSpan : recent.slice(-BASELINE.least);
}
