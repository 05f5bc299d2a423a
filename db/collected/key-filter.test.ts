import { getTableName, sql } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { store } from "@/db/store";
import { setUpStore } from "@/testing/store";
import { KeyFilter } from "./key-filter";
import { COLLECTED_TABLES } from "./tables";

setUpStore();

const byBytes = (a: string, b: string) => Buffer.compare(Buffer.from(a), Buffer.from(b));

test("no key that is stored, or has been met, is called new", () => {
  const keys = fc.array(fc.string({ unit: fc.constantFrom(..."aB-1\uffee😀"), maxLength: 2 }));
  const property = fc.property(keys, keys, (stored, incoming) => {
    const sorted = stored.toSorted(byBytes);
    const filter = new KeyFilter({ lowest: sorted[0] ?? null, highest: sorted.at(-1) ?? null });
    const known = new Set(stored);
    for (const key of incoming) {
      expect(filter.meet(key) === "new" && known.has(key)).toBe(false);
      known.add(key);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 2000 });
});

test("nearly all of 100,000 new keys are known as such in any order, and none a second time", () => {
  const numbers = Array.from({ length: 100_000 }, (_, index) => (index * 7919) % 100_000);
  for (const keys of [numbers, numbers.map((number) => `key-${number}`)]) {
    const filter = new KeyFilter({ lowest: null, highest: null });
    expect(keys.filter((key) => filter.meet(key) === "doubtful").length).toBeLessThan(50);
    expect(keys.filter((key) => filter.meet(key) === "new")).toEqual([]);
  }
});

test("every key of text is ordered by its bytes, whatever the server's language", async () => {
  const keyed = Object.values(COLLECTED_TABLES).filter((table) => "key" in table);
  const columns = await store().execute<{ name: string }>(sql`
    select table_name || '.' || column_name as name from information_schema.columns where collation_name = 'C'`);
  expect(columns.map(({ name }) => name)).toEqual(
    expect.arrayContaining([...keyed.map((table) => `${getTableName(table)}.key`), "collected_job_ids.ref"]),
  );
});
