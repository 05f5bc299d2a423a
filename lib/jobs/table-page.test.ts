import fc from "fast-check";
import { expect, test } from "vitest";
import { pageOfTables } from "./table-page";

const tables = fc.array(
  fc.record({ name: fc.constantFrom("", "Account", "1.Account"), seconds: fc.constantFrom(null, 0, 1, 2) }),
  { maxLength: 450, size: "max" },
);

test("the pages hold every table once, in order, whatever repeats", () => {
  const property = fc.property(tables, fc.constantFrom("seconds", "-seconds"), (rows, sort) => {
    const numbered = rows.map((row, index) => ({ ...row, index }));
    const seen: typeof numbered = [];
    let cursor: string | undefined;
    do {
      const page = pageOfTables(numbered, sort, cursor);
      seen.push(...page.items);
      cursor = page.nextCursor ?? undefined;
    } while (cursor);

    const order = sort === "seconds" ? [0, 1, 2, null] : [2, 1, 0, null];
    const expected = order.flatMap((seconds) => numbered.filter((row) => row.seconds === seconds));
    expect(seen.map((row) => row.index)).toEqual(expected.map((row) => row.index));
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("a table that arrives between two pages repeats none", () => {
  const rows = Array.from({ length: 150 }, (_, index) => ({ name: `Table${index}`, seconds: index }));
  const { nextCursor } = pageOfTables(rows, "-seconds", undefined);
  const second = pageOfTables([...rows, { name: "Late", seconds: 999 }], "-seconds", nextCursor ?? "");
  expect(second.items.map((row) => row.seconds)).toEqual(Array.from({ length: 50 }, (_, index) => 49 - index));
});

test("a cursor from another list is refused", () => {
  expect(() => pageOfTables([{ name: "Account" }], "name", "1.Lead")).toThrow("names no table");
});
