import { bucketsOver } from "@/db/summaries/bounds";
import type { Buckets, Period } from "@/lib/time/buckets";
import { DAY } from "@/lib/time/duration";
import type { TimeRange } from "@/lib/time/time-range";

export function spanOf({ periods }: Buckets): Period {
  return { from: periods[0]?.from ?? new Date(), to: periods.at(-1)?.to ?? new Date() };
}

/** Periods shorter than a day can't come from the summaries, so only a range of up to `liveDays` gets them. */
export function tableBuckets(
  range: TimeRange,
  jobTimes: number[],
  { most, liveDays }: { most: number; liveDays: number },
): Buckets {
  const finest = bucketsOver(range, jobTimes, most);
  const { from, to } = spanOf(finest);
  const days = (to.getTime() - from.getTime()) / DAY;
  return finest.unit === "clock" && days > liveDays ? bucketsOver(range, jobTimes, days + 1) : finest;
}
