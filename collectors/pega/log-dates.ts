import { Problem } from "@/lib/problem";
import { DAY } from "@/lib/time/duration";

const TIME_ONLY = /^(\d\d):\d\d/;
const HOURS_BACK_AT_MIDNIGHT = 12;

/**
 * Completes stamps that hold only a time of day. The first is on the date in the file's name, and the date moves on
 * when the clock falls back by half a day or more.
 */
export function stampCompleter(fileName: string): (stamp: string) => string {
  let day: number | undefined;
  let lastHour = 0;

  return (stamp) => {
    const hour = TIME_ONLY.exec(stamp)?.[1];
    if (hour === undefined) return stamp;
    day ??= dateInName(fileName);
    if (lastHour - Number(hour) >= HOURS_BACK_AT_MIDNIGHT) day += DAY;
    lastHour = Number(hour);
    return `${new Date(day).toISOString().slice(0, 10)} ${stamp}`;
  };
}

function dateInName(fileName: string): number {
  const { year, month, day } =
    /(?<month>\d\d)-(?<day>\d\d)-(?<year>\d{4})/.exec(fileName)?.groups ??
    /(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)/.exec(fileName)?.groups ??
    {};
  const date = Date.parse(`${year}-${month}-${day}T00:00:00Z`);
  if (Number.isNaN(date)) {
    throw new Problem(
      "invalid",
      "This log has times but no dates. Put the date of its first entry in its name, as in PegaRULES-2026-01-31.log.",
    );
  }
  return date;
}
