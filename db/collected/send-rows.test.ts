import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { text as textColumn } from "drizzle-orm/pg-core";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { connect } from "@/db/connection";
import { store } from "@/db/store";
import { stormlog } from "@/db/store-schema";
import { errorCode } from "@/lib/to-problem";
import { setUpStore } from "@/testing/store";
import { copyRows } from "./copy-rows";
import { RowEncoder } from "./row-encoder";
import { sendColumns } from "./send-columns";

setUpStore();

const TYPES = {
  text: "text",
  count: "double precision",
  small: "integer",
  large: "bigint",
  flag: "boolean",
  at: "timestamp with time zone",
  details: "jsonb",
  ordered: "json",
};
const NULLS = Object.fromEntries(Object.keys(TYPES).map((name) => [name, null]));
const READ = sql`text, count, small, large::float8, flag, (extract(epoch from at) * 1000)::float8 as at, details, ordered`;
const UNDEFINED_COLUMN = "42703";
const copied = stormlog.table("copied", { text: textColumn() });

const awkward = fc.constantFrom(...'"\\\n\t\x01{}, é€😀', "\\n", "\\u0041", "null", "NULL");
const text = fc.tuple(fc.string({ unit: awkward, maxLength: 4 }), fc.constantFrom(1, 1, 10, 9000));
const anyText = text.map(([part, times]) => part.repeat(times));
const row = fc.record(
  {
    text: anyText,
    count: fc.maxSafeNat(),
    small: fc.integer(),
    large: fc.maxSafeNat(),
    flag: fc.boolean(),
    at: fc.date({ min: new Date(0), max: new Date("9999-12-31"), noInvalidDate: true }),
    details: fc.record({ text: anyText }),
    ordered: fc.record({ text: anyText }),
  },
  { requiredKeys: ["details", "ordered"] },
);

function copy(tx, rows) {
  const encoder = new RowEncoder();
  for (const values of rows) {
    encoder.beginRow(Object.keys(TYPES).length);
    for (const [name, type] of Object.entries(TYPES)) encoder.add(type, values[name]);
  }
  return copyRows(tx, copied, Object.keys(TYPES), encoder.finish());
}

describe.each([
  ["a server", store],
  ["the embedded database", () => connect("embedded", { embedded: "database" })],
])("on %s", (_, db) => {
  beforeAll(async () => {
    const columns = Object.entries(TYPES).map(([name, type]) => `${name} ${type}`);
    await db().execute(sql`create schema if not exists stormlog`);
    await db().execute(sql`create table ${copied} (id serial, ${sql.raw(columns.join())}, check (text <> 'refused'))`);
  });

  test("every value arrives as it was, in its own row, by array and by COPY", async () => {
    const property = fc.asyncProperty(fc.array(row, { maxLength: 4 }), async (rows) => {
      const expected = rows.map((values) => ({ ...NULLS, ...values, at: values.at?.getTime() ?? null }));
      const columns = Object.entries(TYPES).map(([name, type]) => ({ name, type, values: rows.map((r) => r[name]) }));
      expect([...(await db().execute(sql`select ${READ} from ${sendColumns(columns)} as sent`))]).toEqual(expected);

      await db().execute(sql`delete from ${copied}`);
      await db().transaction((tx) => copy(tx, rows));
      expect([...(await db().execute(sql`select ${READ} from ${copied} order by id`))]).toEqual(expected);
    });
    await fc.assert(property, { seed: 6, numRuns: 100 });
  });

  test("other queries wait while every connection is copying", async () => {
    const rows = Array.from({ length: 2000 }, () => ({ text: "fine" }));
    await db().execute(sql`delete from ${copied}`);
    let isCopying = true;
    const copies = Promise.all(Array.from({ length: 24 }, () => db().transaction((tx) => copy(tx, rows))));
    const answers = [];
    copies.finally(() => (isCopying = false));
    while (isCopying) {
      answers.push(
        db()
          .execute(sql`select 1 as one`)
          .then(([{ one }]) => one, String),
      );
      await sleep(1);
    }
    expect(new Set(await Promise.all(answers))).toEqual(new Set([1]));
    expect(await db().$count(copied)).toBe(24 * rows.length);
  });

  test("a COPY that fails, at once or half way, stores nothing and leaves the connection in order", async () => {
    const rows = Array.from({ length: 5000 }, () => ({ text: "fine" }));
    await db().execute(sql`delete from ${copied}`);
    const halfWay = db().transaction((tx) => copy(tx, [...rows, { text: "refused" }, ...rows]));
    await expect(halfWay).rejects.toThrow(/check constraint/);
    const atOnce = db().transaction((tx) => copyRows(tx, copied, ["absent"], new RowEncoder().finish()));
    expect(await atOnce.catch(errorCode)).toBe(UNDEFINED_COLUMN);

    await db().transaction((tx) => copy(tx, rows));
    expect(await db().$count(copied)).toBe(rows.length);
  });
});

test.each([
  ["double precision", Number.NaN],
  ["double precision", Number.POSITIVE_INFINITY],
  ["integer", 2 ** 31],
])("a column of %s refuses %d", (type, value) => {
  expect(() => new RowEncoder().add(type, value)).toThrow(RangeError);
});
