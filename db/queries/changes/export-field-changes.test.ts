import { text } from "node:stream/consumers";
import { beforeAll, expect, test } from "vitest";
import { csvLine } from "@/lib/web/csv";
import { allPages } from "@/testing/all-pages";
import { ADMIN, addCopyStormSource, NEVER, setUpStore, VIEWER } from "@/testing/store";
import { exportFieldChanges } from "./export-field-changes";
import { fieldChangeFiltersSchema, listFieldChanges } from "./list-field-changes";

setUpStore();

const COLUMNS = ["source", "at", "table", "recordId", "field", "oldValue", "newValue", "modifiedBy", "modifiedAt"];

/** Minutes into the year of row `n`. The first crosses both changes of the clocks. */
const LAYOUTS = {
  ordered: "n * 97",
  tied: "n / 900",
  scattered: "n * 7919 % 5000",
  reused: "(n + 2100) % 5000",
  undated: "nullif(n / 700, 3) * 700 + n % 700",
};

async function fill(name: string, minutes: string) {
  const { sql } = await addCopyStormSource({ name, timeZone: "Europe/Berlin" });
  await sql.unsafe(`insert into copyforcefieldhistory (id, tablename, oldvalue, newvalue, createddate, lastmodifieddate)
    select n, 'Table' || n % 2, '=a "b"', repeat('x', 250) || n, at + n % 3 * interval '1 microsecond', at
    from generate_series(1, 5000) as n, lateral (select timestamp '2026-01-01' + (${minutes}) * interval '1 minute' as at) as time`);
  return sql;
}

const filtersOf = (fields: object) => fieldChangeFiltersSchema.parse({ ...fields, limit: 200 });

async function printList(fields: object) {
  const items = await allPages((cursor) => listFieldChanges(ADMIN, { ...filtersOf(fields), cursor }, NEVER));
  return items.map((item) => csvLine(COLUMNS.map((column) => item[column]))).join("");
}

beforeAll(async () => {
  for (const [name, minutes] of Object.entries(LAYOUTS)) await fill(name, minutes);
});

test.each([
  ...Object.keys(LAYOUTS).map((source) => ({ source })),
  { source: ["tied", "reused"] },
  { source: "ordered", table: "table1", from: "2026-02-01T00:00:00Z" },
])("prints what the CSV writer makes of the list, with %j", async (fields) => {
  const csv = await text(exportFieldChanges(ADMIN, filtersOf(fields), NEVER));
  expect(csv.split("\r\n").length).toBeGreaterThan(2000);
  expect(csv === (await printList(fields))).toBe(true);
});

test("loses no row when the table is rewritten half way", async () => {
  const sql = await fill("rewritten", LAYOUTS.ordered);
  await sql`delete from copyforcefieldhistory where id::int <= 900`;
  const lines = exportFieldChanges(ADMIN, filtersOf({ source: "rewritten" }), NEVER);
  let csv = "";
  for (let page = 0; page < 3; page++) csv += (await lines.next()).value;
  await sql`vacuum full copyforcefieldhistory`;
  csv += await text(lines);
  expect(new Set(csv.trim().split("\r\n")).size).toBe(4100);
});

test("refuses a viewer", () => {
  expect(() => exportFieldChanges(VIEWER, filtersOf({}), NEVER)).toThrow("Only an admin");
});
