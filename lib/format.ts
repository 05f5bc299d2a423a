import { DAY, HOUR, MINUTE, SECOND } from "@/lib/time/duration";

/** What stands for a figure that a system doesn't report. */
export const MISSING = "–";

export type Figure = number | null | undefined;

// The locale is fixed so that the server and the browser write the same text.
const whole = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const oneDecimal = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 });
const twoDigits = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 2 });
const exact = new Intl.NumberFormat("en-US", { maximumFractionDigits: 3 });

const COUNT_UNITS = ["", " k", " M", " B", " T"];
const BYTE_UNITS = [" B", " kB", " MB", " GB", " TB", " PB"];
const SHORTEN_COUNTS_FROM = 10_000;

export function isFigure(value: Figure): value is number {
  return typeof value === "number" && Number.isFinite(value);
}

/** Most cells of a list are such, and Intl is slow beside that. */
function needsNoFormat(value: number): boolean {
  return Number.isInteger(value) && Math.abs(value) < 1000;
}

function rounded(value: number): string {
  const size = Math.abs(value);
  if (needsNoFormat(value)) return String(value);
  if (size < 1) return twoDigits.format(value);
  return (size < 100 ? oneDecimal : whole).format(value);
}

function inThousands(value: number, units: string[]): string {
  let scaled = value;
  let step = 0;
  // From 999.5 the figure would round to "1,000 k".
  while (Math.abs(scaled) >= 999.5 && step < units.length - 1) {
    scaled /= 1000;
    step += 1;
  }
  return `${rounded(scaled)}${units[step]}`;
}

/** `9,412`, `12.3 k`, `1.2 M` */
export function formatCount(value: Figure): string {
  if (!isFigure(value)) return MISSING;
  return Math.abs(value) < SHORTEN_COUNTS_FROM ? rounded(value) : inThousands(value, COUNT_UNITS);
}

/** `1,234,567` */
export function formatExact(value: Figure): string {
  if (!isFigure(value)) return MISSING;
  return needsNoFormat(value) ? String(value) : exact.format(value);
}

/** `3.1 GB`, in powers of 1,000. */
export function formatBytes(bytes: Figure): string {
  return isFigure(bytes) ? inThousands(bytes, BYTE_UNITS) : MISSING;
}

/** A share of 0.125 is `12.5%`. */
export function formatPercent(share: Figure): string {
  return isFigure(share) ? `${rounded(share * 100)}%` : MISSING;
}

const SPANS = [
  { below: HOUR, large: MINUTE, largeUnit: "min", small: SECOND, smallUnit: "s" },
  { below: 2 * DAY, large: HOUR, largeUnit: "h", small: MINUTE, smallUnit: "min" },
  { below: Number.POSITIVE_INFINITY, large: DAY, largeUnit: "d", small: HOUR, smallUnit: "h" },
];

/** Milliseconds as `850 ms`, `4.2 s`, `4 min 12 s`, `26 h 5 min` or `3 d 4 h`. */
export function formatDuration(ms: Figure): string {
  if (!isFigure(ms)) return MISSING;
  if (ms < 0) return `-${formatDuration(-ms)}`;
  if (ms === 0) return "0 s";
  if (Math.round(ms) < SECOND) return `${Math.round(ms)} ms`;
  if (ms < 10 * SECOND) return `${oneDecimal.format(ms / SECOND)} s`;
  if (Math.round(ms / SECOND) < 60) return `${Math.round(ms / SECOND)} s`;

  for (const { below, large, largeUnit, small, smallUnit } of SPANS) {
    const total = Math.round(ms / small) * small;
    if (total >= below) continue;
    const lead = `${formatExact(Math.floor(total / large))} ${largeUnit}`;
    const rest = (total % large) / small;
    return rest === 0 ? lead : `${lead} ${rest} ${smallUnit}`;
  }
  return MISSING;
}

/** Logs give durations in seconds. */
export function secondsToMs(seconds: Figure): number | null {
  return isFigure(seconds) ? seconds * SECOND : null;
}

export function formatSeconds(seconds: Figure): string {
  return formatDuration(secondsToMs(seconds));
}

/** `1 job`, `1,204 jobs` */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatExact(count)} ${count === 1 ? one : many}`;
}

/** The start of a long text, ending in an ellipsis and never in half a character. */
export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/\p{Surrogate}$/u, "")}…` : text;
}
