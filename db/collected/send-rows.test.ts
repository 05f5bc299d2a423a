import { sql } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { store } from "@/db/store";
import { setUpStore } from "@/testing/store";
import { sendColumns } from "./send-columns";

setUpStore();

const TYPES = { text: "text", count: "double precision", flag: "boolean", at: "timestamptz", details: "jsonb" };
const awkward = fc.constantFrom(
  '"',
  "\\",
  "\\n",
  "\\u0041",
  "\n",
  "\t",
  "\x01",
  "{",
  "}",
  ",",
  " ",
  "null",
  "NULL",
  "😀",
);
const text = fc.string({ unit: awkward, maxLength: 4 });
const row = fc.record(
  {
    text,
    count: fc.maxSafeNat(),
    flag: fc.boolean(),
    at: fc.date({ min: new Date(0), max: new Date("9999-12-31"), noInvalidDate: true }),
    details: fc.record({ text }),
  },
  { requiredKeys: ["details"] },
);

test("every value arrives as it was, in its own row", async () => {
  const property = fc.asyncProperty(fc.array(row, { maxLength: 4 }), async (rows) => {
    const columns = Object.entries(TYPES).map(([name, type]) => ({
      name,
      type,
      values: rows.map((values) => values[name]),
    }));
    const arrived = await store().execute(sql`
      select text, count, flag, (extract(epoch from at) * 1000)::float8 as at, details from ${sendColumns(columns)} as sent`);
    expect([...arrived]).toEqual(
      rows.map(({ text = null, count = null, flag = null, at, details }) => ({
        text,
        count,
        flag,
        at: at?.getTime() ?? null,
        details,
      })),
    );
  });
  await fc.assert(property, { seed: 6, numRuns: 200 });
});
