import { Ambiguous, quoted } from "./bad-row";

const PLAIN = /^\+?(\d{1,15})$/;
const GROUPED = /^(\d{1,3}(?:([,.'’\s])\d{2,3}){0,3}([,.'’\s])\d{3})(?:(?!\3)[.,]0+)?$/;
const ZERO_FRACTION = /^(\d{1,15})[.,]0+$/;
const SCIENTIFIC = /^\d(?:[.,]\d{1,15})?e\+?\d\d?$/i;

/**
 * Reads a count, or answers null. Counts are whole, so 1.234 and 1,234 can only be thousands. That leaves 1.000 and
 * 1,000, which are refused where the mark is the one that the file would use for decimals.
 */
export function parseCount(text: string, decimalMark: "." | ","): number | null {
  if (PLAIN.test(text)) return Number(text);

  if (/^[1-9]\d{0,2}[.,]000$/.test(text) && text.includes(decimalMark)) {
    const whole = Number.parseInt(text, 10);
    throw new Ambiguous(`${quoted(text)} could be ${whole} or ${whole}000. Write counts as plain digits.`);
  }
  const grouped = text.startsWith("0") ? undefined : GROUPED.exec(text)?.[1];
  const digits = grouped?.replace(/\D/g, "") ?? ZERO_FRACTION.exec(text)?.[1];
  if (digits !== undefined) return Number(digits);

  const value = SCIENTIFIC.test(text) ? Number(text.replace(",", ".")) : null;
  return Number.isSafeInteger(value) ? value : null;
}
