import { DAY, parseDuration } from "@/lib/time/duration";
import { EARLIEST, parseInstant } from "@/lib/time/time-range";

const LONGEST_AGE_MS = 36_500 * DAY;
const EXAMPLE = "such as 90d, 12w or 1y, or a date such as 2026-01-31";

const AMOUNT_AND_UNIT = /^([+-]?[\d.]+) *([a-z]*)$/;
const UNIT = /^(h|hours?|d|days?|w|weeks?|y|years?)$/;

type Reading = { cutoff: Date } | { refusal: string };

/** The instant that an age such as `90d` or `90 days` reaches back to. A date stands for itself. */
export function readAge(text: string, now: Date): Reading {
  const [, amount, unit = ""] = AMOUNT_AND_UNIT.exec(text.trim().toLowerCase()) ?? [];
  if (amount === undefined) return readDate(text.trim(), now);
  if (Number(amount) < 0) return { refusal: "must not be negative, which would put the cut-off in the future" };
  if (Number(amount) === 0) return { refusal: "must be more than zero, or everything would be old enough" };
  if (unit === "") return { refusal: `needs a unit, as in ${amount}d for ${amount} days` };
  // Somebody who writes 6m means months, and taking it for minutes would delete nearly everything.
  if (!UNIT.test(unit))
    return { refusal: "must be in hours (h), days (d), weeks (w) or years (y). Give months as days" };

  const age = parseDuration(`${amount}${unit[0]}`);
  if (age === null) return { refusal: `must be an age ${EXAMPLE}` };
  if (age > LONGEST_AGE_MS) return { refusal: "must be at most 100 years" };
  return { cutoff: new Date(Math.max(now.getTime() - age, EARLIEST)) };
}

function readDate(text: string, now: Date): Reading {
  const cutoff = /^\d/.test(text) ? parseInstant(text, now) : null;
  if (!cutoff) return { refusal: `must be an age ${EXAMPLE}` };
  return cutoff < now ? { cutoff } : { refusal: "must not be a cut-off in the future" };
}
