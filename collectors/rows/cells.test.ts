import fc from "fast-check";
import { expect, test } from "vitest";
import { fromZoneClock } from "@/lib/time/format-time";
import { parseCount } from "./parse-count";
import { TimeReader } from "./time-reader";
import { parseWrittenTime } from "./written-time";

function read(text: string, timeZone = "UTC") {
  const times = new TimeReader({ timeZone, dateOrder: "auto" });
  const written = times.read(text);
  return written && times.toDate(written).toISOString();
}

test.each([
  "2026-03-14 14:30:00",
  "2026/3/14 14:30",
  "2026-03-14T16:30:00.0000000+0200",
  "2026-03-14 09:30:00-05",
  "20260314T143000.000 GMT",
  "14.03.2026 14:30:00",
  "3/14/26 2:30 PM",
  "14-Mar-26 02.30.00.000000 PM",
  "Saturday, March 14, 2026 at 2:30 p.m.",
  "Sat, 14 Mar 2026 14:30:00 GMT",
  "46095.6041666667",
  "1773498600",
])("%s is 14 March at 14:30", (text) => expect(read(text)).toBe("2026-03-14T14:30:00.000Z"));

test.each(["2026-02-29", "2026-03-14 24:00", "13/13/2026", "14 Foo 2026", "2026-03-14 10:00 CEST", "12", "10:00"])(
  "%s is no time",
  (text) => expect(read(text)).toBeNull(),
);

test("a written zone outranks the source's, and midnight is 12 AM", () => {
  expect(read("2026-07-01 12:05 AM", "Europe/Berlin")).toBe("2026-06-30T22:05:00.000Z");
  expect(read("2026-07-01 00:05Z", "Europe/Berlin")).toBe("2026-07-01T00:05:00.000Z");
});

test("the cache of offsets agrees with converting each time, also when the clocks change", () => {
  const times = new TimeReader({ timeZone: "America/New_York", dateOrder: "auto" });
  for (const change of [Date.UTC(2026, 2, 8), Date.UTC(2026, 10, 1)]) {
    for (let hour = -96; hour < 96; hour++) {
      const ms = change + hour * 3_600_000;
      expect(times.toDate({ ms, zoned: false }).getTime()).toBe(fromZoneClock(ms, "America/New_York"));
    }
  }
});

test("any ISO time is read as Date reads it", () => {
  const date = fc.date({ min: new Date(0), max: new Date("2100-01-01"), noInvalidDate: true });
  fc.assert(
    fc.property(date, (time) => parseWrittenTime(time.toISOString())?.ms === time.getTime()),
    { seed: 6 },
  );
});

test("the usual spelling is read like the same time with slashes, whether or not there is such a time", () => {
  const digits = (max: number, length = 2) => fc.nat(max).map((number) => String(number).padStart(length, "0"));
  const end = fc.constantFrom("", "Z", ".050", ",999Z");
  const parts = fc.tuple(digits(3100, 4), digits(13), digits(32), digits(24), digits(60), digits(60), end);
  const property = fc.property(parts, ([year, month, day, hour, minute, second, rest]) => {
    const time = `${hour}:${minute}:${second}${rest}`;
    const usual = parseWrittenTime(`${year}-${month}-${day} ${time}`);
    expect(usual).toEqual(parseWrittenTime(`${year}/${month}/${day} ${time}`));
    if (usual) expect(new Date(usual.ms).toISOString()).toContain(`${year}-${month}-${day}T${time.slice(0, 8)}`);
  });
  fc.assert(property, { seed: 6, numRuns: 3000 });
});

test.each(["en-US", "de-DE", "fr-FR", "de-CH", "en-IN"])("counts are read as %s writes them", (locale) => {
  const format = new Intl.NumberFormat(locale, { minimumFractionDigits: 2 });
  fc.assert(
    fc.property(fc.nat(), (count) => parseCount(format.format(count), ".") === count),
    { seed: 6 },
  );
});

test.each(["1.5", "-1", "12abc", "1,23", "1e99", "0.500"])("%s is no count", (text) => {
  expect(parseCount(text, ".")).toBeNull();
});
