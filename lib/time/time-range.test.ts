import fc from "fast-check";
import { expect, it } from "vitest";
import { freezeRange, parseInstant, resolveRange } from "./time-range";

const now = new Date("2027-03-10T12:00:00Z");

it.each([
  ["now", "2027-03-10T12:00:00.000Z"],
  ["now-30d", "2027-02-08T12:00:00.000Z"],
  ["2027-01-31", "2027-01-31T00:00:00.000Z"],
  ["2027-01-31T08:15", "2027-01-31T08:15:00.000Z"],
  ["2027-01-31 08:15:30.123456+02", "2027-01-31T06:15:30.123Z"],
  ["2027-01-31T08:15:00 02:00", "2027-01-31T06:15:00.000Z"],
  ["2027-01-31T08:15:00-0330", "2027-01-31T11:45:00.000Z"],
])("reads %s", (text, expected) => {
  expect(parseInstant(text, now)?.toISOString()).toBe(expected);
});

it.each(["2027-02-30", "01/02/2027", "now-30", "now-9999y", "2027-01-31T25:00", "yesterday"])(
  "refuses %s by name",
  (to) => {
    expect(() => resolveRange({ to }, now)).toThrow(/^to: /);
  },
);

it("refuses a range that ends before it starts", () => {
  expect(() => resolveRange({ from: "now-1d", to: "now-2d" }, now)).toThrow(/^from: /);
});

it("freezes a relative range", () => {
  expect(freezeRange({ from: "now-1d", to: "now" }, now)).toEqual({
    from: "2027-03-09T12:00:00.000Z",
    to: now.toISOString(),
  });
});

it("gives a valid date or nothing for any text", () => {
  const pieces = fc.constantFrom("now", "-", "+", "2027", "13", "01", "T", ":", "Z", "d", "9", ".", " ", "2027-01-01");
  const texts = fc.oneof(fc.string(), fc.string({ unit: pieces }));
  fc.assert(
    fc.property(texts, (text) => !Number.isNaN(parseInstant(text, now)?.getTime())),
    { seed: 1, numRuns: 3000 },
  );
});
