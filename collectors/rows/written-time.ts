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
const ZERO = "0".charCodeAt(0);
const SHORTEST_MONTH = 28;

const USUAL = /^[12]\d{3}-\d\d-\d\d[T ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:[.,]\d{3})?Z?$/;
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
  if (USUAL.test(text)) return parseUsualTime(text);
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

/** Nearly every file spells times so. Reading the digits in place spares cutting them out. */
function parseUsualTime(text: string): WrittenTime | null {
  const midnight = midnightOf(digitsAt(text, 0, 4), digitsAt(text, 5, 2), digitsAt(text, 8, 2));
  if (midnight === null) return null;
  const time = digitsAt(text, 11, 2) * HOUR + digitsAt(text, 14, 2) * MINUTE + digitsAt(text, 17, 2) * SECOND;
  return { ms: midnight + time + (text.length > 20 ? digitsAt(text, 20, 3) : 0), zoned: text.endsWith("Z") };
}

function digitsAt(text: string, start: number, count: number): number {
  let number = 0;
  for (let at = start; at < start + count; at++) number = number * 10 + text.charCodeAt(at) - ZERO;
  return number;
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
  const midnight = midnightOf(year, Number(monthText), Number(dayText));
  if (midnight === null) return null;
  if (rest === "") return { ms: midnight, zoned: false };

  const time = parseTimeOfDay(rest);
  return time && { ms: midnight + time.ms, zoned: time.zoned };
}

function midnightOf(year: number, month: number, day: number): number | null {
  if (month < 1 || month > 12 || day < 1) return null;
  // Date.UTC would take the year 0001 for 1901.
  const midnight = year < 100 ? new Date(0).setUTCFullYear(year, month - 1, day) : Date.UTC(year, month - 1, day);
  return day <= SHORTEST_MONTH || new Date(midnight).getUTCDate() === day ? midnight : null;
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
