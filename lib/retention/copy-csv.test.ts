import { text } from "node:stream/consumers";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { createDatabase } from "@/testing/database";
import { parseCopyCsv } from "./copy-csv";

test("reads back whatever PostgreSQL writes", async () => {
  const { sql, drop } = await createDatabase();
  onTestFinished(drop);
  const value = fc.option(fc.string({ unit: fc.constantFrom('"', ",", "\n", "\r", "\\", ".", "N", " ", "a", "😀") }));
  const rows = fc.sample(fc.tuple(value, value, value), { seed: 3, numRuns: 3000 });

  await sql`create table sample as select n, f ->> 0 as a, f ->> 1 as b, f ->> 2 as c
    from json_array_elements(${JSON.stringify(rows)}::text::json) with ordinality as rows (f, n)`;
  const csv = await text(await sql`copy (select a, b, c from sample order by n) to stdout csv`.readable());
  expect(parseCopyCsv(csv)).toEqual(rows);
});
