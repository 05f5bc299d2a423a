import { beforeAll, expect, test } from "vitest";
import { parseInput } from "@/lib/input";
import { allPages } from "@/testing/all-pages";
import { ADMIN, addCopyStormSource, NEVER, setUpStore, VIEWER } from "@/testing/store";
import { fieldChangeFiltersSchema, listFieldChanges } from "./list-field-changes";

setUpStore();

let main: Awaited<ReturnType<typeof addCopyStormSource>>;

const list = (filters = {}, signal = NEVER) =>
  listFieldChanges(ADMIN, parseInput(fieldChangeFiltersSchema, filters), signal);
const values = async (filters: object) => (await list(filters)).items.map((item) => item.newValue).sort();

beforeAll(async () => {
  main = await addCopyStormSource({ timeZone: "Asia/Tokyo" });
  await main.sql.unsafe(`
    insert into copyforcefieldhistory values
      ('a0370000006dZjmAAE', 'Invoice__c', 'Total__c', null, 'long', '7508Z00000lSXvxQAG', '2026-03-01 09:00', '2026-03-01 09:05'),
      ('a0370000006dZjm', 'Invoice__c', 'Name', '50%', 'short', null, null, '2026-03-02'),
      ('a0370000006dzjmAAA', 'Invoice__c', 'Name', '50', 'other case', null, null, '2026-03-03'),
      (null, null, null, null, null, null, null, null);
    insert into copyforcefieldhistory (tablename, newvalue, createddate)
      select 'Account', n / 2, timestamp '2026-01-01' + n / 4 * interval '1 microsecond' from generate_series(1, 12) as n`);
});

test.each([1, 3, 5])("pages of %i hold every row once, newest first", async (limit) => {
  const items = await allPages((cursor) => list({ cursor, limit }));
  const expected =
    await main.sql`select newvalue from copyforcefieldhistory order by createddate desc nulls last, ctid desc`;
  expect(items.map((item) => item.newValue)).toEqual(expected.map((row) => row.newvalue));
});

test.each(["a0370000006dZjm", "a0370000006dZjmAAE", "A0370000006DZJMAAE", " a0370000006dzjmaae "])(
  "the id %j finds its record in both lengths, and not one that differs in case",
  async (record) => expect(await values({ record })).toEqual(["long", "short"]),
);

test("filters by table, field, user, value and time", async () => {
  expect(await values({ table: "invoice__C", field: "NAME" })).toEqual(["other case", "short"]);
  expect(await values({ q: "50%" })).toEqual(["short"]);
  expect(await values({ q: "a0370000006dZjm" })).toEqual(["long", "short"]);
  expect(await values({ from: "2026-03-01T00:05:00Z", to: "2026-03-01T00:05:01Z" })).toEqual(["long"]);
  expect((await list({ user: "7508Z00000lSXvx" })).items).toMatchObject([
    { oldValue: null, modifiedAt: new Date("2026-03-01T00:00Z") },
  ]);
});

test("refuses a viewer and a malformed id", () => {
  expect(() => listFieldChanges(VIEWER, fieldChangeFiltersSchema.parse({}), NEVER)).toThrow("Only an admin");
  expect(() => list({ record: "a03%" })).toThrow("record: must be a Salesforce id");
});

test("cancelling ends the query in the database", async () => {
  const waiting = async () =>
    (await main.sql`select from pg_locks where not granted and relation = 'copyforcefieldhistory'::regclass`).count;
  await main.sql.begin(async (holder) => {
    await holder`lock table copyforcefieldhistory`;
    const controller = new AbortController();
    const search = list({}, controller.signal).catch((error) => error);
    await expect.poll(waiting, { timeout: 60_000 }).toBe(1);
    controller.abort();
    expect(await search).toBeInstanceOf(Error);
    expect(await waiting()).toBe(0);
  });
  expect(await values({ q: "long" })).toEqual(["long"]);
});
