import fc from "fast-check";
import { expect, it } from "vitest";
import { makeBuckets } from "./buckets";
import { HOUR } from "./duration";

it("follows the zone's days through both clock changes", () => {
  const hoursOfDays = (from: string, to: string) =>
    makeBuckets({ from: new Date(from), to: new Date(to) }, "Europe/Berlin", 4).periods.map(
      (day) => (+day.to - +day.from) / HOUR,
    );
  expect(hoursOfDays("2027-03-26T23:00Z", "2027-03-29T22:00Z")).toEqual([24, 23, 24]);
  expect(hoursOfDays("2027-10-29T22:00Z", "2027-11-01T23:00Z")).toEqual([24, 25, 24]);
});

it("tiles any range with few buckets", () => {
  const instants = fc.date({ min: new Date("1990-01-01"), max: new Date("2040-01-01"), noInvalidDate: true });
  const zones = fc.constantFrom("UTC", "Asia/Kathmandu", "America/Havana", "Australia/Lord_Howe");
  fc.assert(
    fc.property(instants, fc.integer({ min: 10, max: 40 }), zones, (from, power, zone) => {
      const to = new Date(+from + 2 ** power);
      const { periods } = makeBuckets({ from, to }, zone);
      expect([from, ...periods.map((period) => period.to)]).toEqual([...periods.map((period) => period.from), to]);
      expect(periods.every((period) => period.from < period.to)).toBe(true);
      expect(periods.length).toBeLessThanOrEqual(132);
    }),
    { seed: 1, numRuns: 200 },
  );
});
