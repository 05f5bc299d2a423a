import fc from "fast-check";
import { expect, test } from "vitest";
import { toLongId, toShortId } from "./salesforce-id";

test.each([
  ["75170000000PIHF", "AA4"],
  ["a0370000006dZjm", "AAE"],
  ["75070000000PCau", "AAG"],
])("%s has the checksum %s", (short, checksum) => {
  expect(toLongId(short)).toBe(short + checksum);
  expect(toShortId(short + checksum)).toBe(short);
});

test("short ids that differ only in case stay apart", () => {
  expect(toLongId("75070000000PCau")).not.toBe(toLongId("75070000000PCAU"));
});

test("a long id is restored after any change of case", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-zA-Z0-9]{15}$/), (short) => {
      const long = toLongId(short) ?? "";
      expect([long, long.toLowerCase(), long.toUpperCase()].map(toLongId)).toEqual([long, long, long]);
    }),
    { seed: 1 },
  );
});

test.each(["", "750", "75070000000PCau ", "75070000000PCauAA", "75070000000PCau555", "7.50700E+14"])(
  "%j is no id",
  (text) => expect(toLongId(text)).toBeNull(),
);
