import { DAY, HOUR, MINUTE, SECOND } from "@/lib/time/duration";

export type DateOrder = "day-first" | "month-first";

export interface WrittenTime {
  /** The time as written, read as if it were UTC. With a zone, the true instant. */
  ms: number;
  zoned: boolean;
}

const MAX_LENGTH = 80;
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);
const FIRST_SHORT_YEAR = 70;

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)(.*)$/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)(?:[T ]?(\d\d)(\d\d)(\d\d)(.*))?$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)(.*)$/;
const DAY_AND_NAME = /^(?:[a-z]{3,9},? )?(\d\d?)(?:st|nd|rd|th|\.)?[- ]([a-z]{3,9})\.?,?[- ](\d{4}|\d\d)(?!\d)(.*)$/i;
const NAME_AND_DAY = /^(?:[a-z]{3,9},? )?([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})(.*)$/i;
const TIME_OF_DAY =
  /^(?:T|,?\s+(?:at )?)(\d\d?)[:.](\d\d)(?:[:.](\d\d)(?:[.,](\d{1,9}))?)?\s*(?:([ap])\.?m\.?)?\s*(Z|UTC|GMT)?(?:([+-])(\d\d?):?(\d\d)?)?$/i;

/** The order that a date such as 13/02/2026 proves, "either" for 01/02/2026, and null if the order doesn't matter. */
export function orderShownBy(text: string): DateOrder | "either" | null {
  const match = YEAR_LAST.exec(text);
  if (!match) return null;
  const [, first, separator, second] = match;
  if (separator === "." || Number(first) === Number(second)) return null;
  if (Number(first) > 12) return Number(second) > 12 ? null : "day-first";
  return Number(second) > 12 ? "month-first" : "either";
}

/** Reads a time as databases, spreadsheets and people write it, or answers null. */
export function parseWrittenTime(text: string, order?: DateOrder): WrittenTime | null {
  if (text.length > MAX_LENGTH) return null;

  let match = YEAR_FIRST.exec(text);
  if (match) return assemble(match[1], match[2], match[3], match[4]);

  match = YEAR_LAST.exec(text);
  if (match) {
    // Dates with dots are day-first wherever they are used.
    const monthFirst = match[2] !== "." && order === "month-first";
    const [month, day] = monthFirst ? [match[1], match[3]] : [match[3], match[1]];
    return assemble(match[4], month, day, match[5]);
  }

  match = COMPACT.exec(text);
  if (match)
    return assemble(match[1], match[2], match[3], match[4] && `T${match[4]}:${match[5]}:${match[6]}${match[7]}`);

  match = DAY_AND_NAME.exec(text);
  if (match) return assemble(match[3], monthNumber(match[2]), match[1], match[4]);

  match = NAME_AND_DAY.exec(text);
  if (match) return assemble(match[3], monthNumber(match[1]), match[2], match[4]);

  return parseNumericTime(text);
}

/** A spreadsheet's day number, or seconds or milliseconds since 1970. */
function parseNumericTime(text: string): WrittenTime | null {
  if (/^[3-6]\d{4}(?:[.,]\d+)?$/.test(text)) {
    const days = Number(text.replace(",", "."));
    return { ms: EXCEL_EPOCH + Math.round((days * DAY) / SECOND) * SECOND, zoned: false };
  }
  if (/^1\d{9}$/.test(text)) return { ms: Number(text) * SECOND, zoned: true };
  if (/^1\d{12}$/.test(text)) return { ms: Number(text), zoned: true };
  return null;
}

function monthNumber(name = ""): string {
  return String(MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1);
}

function assemble(yearText = "", monthText = "", dayText = "", rest = ""): WrittenTime | null {
  let year = Number(yearText);
  if (yearText.length === 2) year += year < FIRST_SHORT_YEAR ? 2000 : 1900;
  const month = Number(monthText);
  const day = Number(dayText);

  // Date.UTC would take the year 0001 for 1901.
  const date = new Date(0);
  const midnight = date.setUTCFullYear(year, month - 1, day);
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) return null;
  if (rest === "") return { ms: midnight, zoned: false };

  const time = parseTimeOfDay(rest);
  return time && { ms: midnight + time.ms, zoned: time.zoned };
}

function parseTimeOfDay(text: string): WrittenTime | null {
  const match = TIME_OF_DAY.exec(text);
  if (!match) return null;
  // Destructuring as an array goes through an iterator, and this runs for every time in a file.
  const { 1: hours, 2: minutes, 3: seconds = 0, 4: fraction, 5: half, 6: zone, 7: sign } = match;
  const { 8: zoneHours = 0, 9: zoneMinutes = 0 } = match;

  let hour = Number(hours);
  const minute = Number(minutes);
  const second = Number(seconds);
  if (hour > (half ? 12 : 23) || minute > 59 || second > 59) return null;
  if (half) hour = (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0);

  const millis = fraction ? Number(fraction.slice(0, 3).padEnd(3, "0")) : 0;
  const offset = (sign === "-" ? -1 : 1) * (Number(zoneHours) * HOUR + Number(zoneMinutes) * MINUTE);
  const ms = hour * HOUR + minute * MINUTE + second * SECOND + millis - offset;
  return { ms, zoned: zone !== undefined || sign !== undefined };
}
