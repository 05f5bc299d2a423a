import fc from "fast-check";

/** Nothing could take these for an address, so they are all that a field which says where to connect gets. */
export const UNUSABLE = ["a\0b", "x~".repeat(4500), "<b>'\"; --"];

const NUMBERS = ["-1", "0", "1.5", "1e999", "NaN", "2147483648", "9223372036854775808", "9".repeat(60)];
const TIMES = ["2027-02-30", "0000-01-01", "9999-12-31T23:59:59Z", "now-999999999999d", "999999999999d"];
const WORDS = [" ", "__proto__", "constructor", "%_\\", "a,b", "../..", "copystorm/x", "שלום😀", "a\r\nb: c"];
const CURSORS = ["null", "{}", "[[]]", '{"copystorm":["x","y","z"]}', '["\\u0000",1e99]'].map((json) =>
  Buffer.from(json).toString("base64url"),
);

export const GARBAGE = [...UNUSABLE, ...NUMBERS, ...TIMES, ...WORDS, ...CURSORS];

/** A NUL, and a few others that are always the same for the same place. */
export function garbageFor(place: string, count: number) {
  const seed = [...place].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0);
  const others = fc.shuffledSubarray(GARBAGE.slice(1), { minLength: count, maxLength: count });
  return [UNUSABLE[0], ...fc.sample(others, { seed, numRuns: 1 })[0]];
}

export function isFailure(status: number, text: string) {
  return status >= 500 || text.includes("Something went wrong in Stormlog");
}
