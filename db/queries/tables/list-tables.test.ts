import { text } from "node:stream/consumers";
import { beforeAll, describe, expect, test } from "vitest";
import { openLog } from "@/db/log/open-log";
import { DAY } from "@/lib/time/duration";
import { resolveRange } from "@/lib/time/time-range";
import { csvLine } from "@/lib/web/csv";
import { allPages } from "@/testing/all-pages";
import { insertRandomJobs } from "@/testing/random-jobs";
import { addCopyStormSource, setUpStore, VIEWER } from "@/testing/store";
import { copyFiltersSchema } from "./copy-filters";
import { exportCopies } from "./export-copies";
import { listCopies } from "./list-copies";
import { listTables, rankTables } from "./list-tables";
import { tableFiltersSchema } from "./table-filters";
import { findTable } from "./table-items";
import { readTableSeries } from "./table-series";
import { TABLE_SORT_KEYS } from "./table-sort";
import { readTrends } from "./table-trends";

setUpStore();

type Fixture = Awaited<ReturnType<typeof addCopyStormSource>>;
let big: Fixture;
let small: Fixture;

const daysAgo = (days: number) => new Date(Date.now() - days * DAY).toISOString();
const RANGES = [{ from: daysAgo(400) }, { from: daysAgo(150.3), to: daysAgo(20.7) }, { from: daysAgo(9.1) }];
const sum = (values: (number | null)[]) => values.reduce((total, value) => total + value, 0);

beforeAll(async () => {
  big = await addCopyStormSource({ name: "big" });
  small = await addCopyStormSource({ name: "small" });
  await insertRandomJobs(big.sql, { count: 1500, days: 200 });
  await insertRandomJobs(small.sql, { count: 30, days: 5, seed: 0.1 });
  await small.sql`insert into copyforcejobtable (jobid, tablename) values (1, 'Bare'), (3, 'bare'), (3, '100%')`;
});

function plainTotals({ from, to = "infinity" }: { from: string; to?: string }) {
  return big.sql`
    select tablename as name, count(*)::int as runs, sum(nread)::int as read, sum(t.ncopied)::int as copied,
      sum(endsize - startsize)::int as growth, sum(t.elapsedtime) as seconds,
      sum(nperminute * t.elapsedtime) / sum(t.elapsedtime) as rate
    from copyforcejob j join copyforcejobtable t using (jobid)
    where j.starttime >= ${from}::text::timestamptz and j.starttime < ${to}::text::timestamptz
    group by tablename order by copied desc, tablename`;
}

describe.each(["before indexing", "after indexing"])("%s", (stage) => {
  beforeAll(() => (stage === "after indexing" ? big.index() : undefined));

  test.each(RANGES)("totals, sparklines and series equal plain SQL over range %#", async (range) => {
    const expected = await plainTotals(range);
    const filters = tableFiltersSchema.parse({ ...range, source: "big" });
    const { tables } = await readTrends(await rankTables(VIEWER, filters), filters);
    expect(tables).toMatchObject(
      expected.map(({ rate, ...totals }) => ({ ...totals, perMinute: expect.closeTo(rate) })),
    );
    expect(tables.map(({ trend }) => sum(trend))).toEqual(expected.map(({ copied }) => copied));

    const [{ name, runs, read }] = expected;
    const log = await openLog(VIEWER, "big");
    const { points } = await readTableSeries(log, await findTable(log, name, resolveRange(range)), resolveRange(range));
    expect([sum(points.map((point) => point.runs)), sum(points.map((point) => point.read))]).toEqual([runs, read]);
    expect(points.every(({ job }) => job !== null)).toBe(runs <= 350);
  });
});

test.each(TABLE_SORT_KEYS.flatMap((key) => [key, `-${key}`]))(
  "pages of tables sorted by %s add up to the list",
  async (sort) => {
    const read = (limit: number, cursor?: string) =>
      listTables(VIEWER, tableFiltersSchema.parse({ sort, limit, cursor }));
    const { items } = await read(50);
    expect(items).toHaveLength(9);
    expect(await allPages((cursor) => read(4, cursor))).toEqual(items);
  },
);

test("a figure that no row reports is missing, and sorts last both ways", async () => {
  for (const sort of ["rate", "-rate"]) {
    const { items } = await listTables(VIEWER, tableFiltersSchema.parse({ sort }));
    expect(items.slice(-3)).toMatchObject(
      ["100%", "Bare", "bare"].map((name) => ({ name, read: null, perMinute: null })),
    );
  }
});

test("search is for plain text in any letter case, and an unknown table is not found", async () => {
  const names = async (q: string) =>
    (await listTables(VIEWER, tableFiltersSchema.parse({ q }))).items.map(({ name }) => name);
  expect(await names("%")).toEqual(["100%"]);
  expect(await names("BAR")).toEqual(["Bare", "bare"]);
  for (const name of ["Bare", "\0"]) {
    await expect(findTable(await openLog(VIEWER, "big"), name, resolveRange({}))).rejects.toThrow("no such table");
  }
});

test.each([
  ["-job", "jobid desc, tablename desc"],
  ["job", "jobid, tablename"],
  ["-copied", "t.ncopied desc nulls last, jobid desc, tablename desc"],
  ["duration", "t.elapsedtime, jobid, tablename"],
])("pages of copies sorted by %s equal plain SQL", async (sort, order) => {
  const [, range] = RANGES;
  const filters = { ...range, source: "big", table: ["Case", "Lead"], config: "sales", sort, limit: 97 };
  const copies = await allPages((cursor) => listCopies(VIEWER, copyFiltersSchema.parse({ ...filters, cursor })));
  const expected = await big.sql`
    select jobid::text as job, tablename as name, nread as read from copyforcejob j join copyforcejobtable t using (jobid)
    where tablename <> 'Account' and configfilename = 'sales' and j.starttime >= ${range.from} and j.starttime < ${range.to}
    order by ${big.sql.unsafe(order)}`;
  expect(expected.length).toBeGreaterThan(200);
  expect(copies).toMatchObject([...expected]);
});

test("the unfiltered list of copies has every row of every source, once", async () => {
  const copies = await allPages((cursor) => listCopies(VIEWER, copyFiltersSchema.parse({ limit: 500, cursor })));
  const rowsOf = ({ sql, source }: Fixture) =>
    sql`select concat_ws(' ', ${source.name}::text, jobid, tablename) as key from copyforcejobtable`;
  const expected = [...(await rowsOf(big)), ...(await rowsOf(small))].map(({ key }) => key);
  expect(copies.map(({ source, job, name }) => `${source} ${job} ${name}`).sort()).toEqual(expected.sort());
});

test("the export's lines are what the CSV writer makes of the list", async () => {
  const odd = await addCopyStormSource({ name: "odd", timeZone: "Asia/Tokyo" });
  await insertRandomJobs(odd.sql, { count: 20, days: 5 });
  await odd.sql`update copyforcejob set configfilename = '-a "b", c' where jobid = 1`;
  await odd.sql`insert into copyforcejobtable (jobid, tablename, starttime, endtime, endtimestamp, ndeleted)
    values (1, '=שלום;', '2026-03-01 02:03:04.567', '2026-03-01 02:04:00', '2026-03-01 02:00:00.5', -1)`;
  await odd.sql`insert into copyforcejobexception (jobid, exceptionid, tablename) values (1, '0', '=שלום;')`;

  const filters = (cursor?: string) => copyFiltersSchema.parse({ source: "odd", limit: 7, cursor });
  const copies = await allPages((cursor) => listCopies(VIEWER, filters(cursor)));
  const rows = copies.map(({ source, job, config, configId, ...figures }) => [
    source,
    job,
    config,
    configId,
    ...Object.values(figures),
  ]);
  const csv = await text(exportCopies(VIEWER, filters()));
  expect(csv).toBe(rows.map(csvLine).join(""));
  expect(csv).toContain(`"'=שלום;",2026-02-28T17:03:04.567Z`);
});

test("a source with no keys, a nameless row, and missing columns and tables still gives plain SQL's totals", async () => {
  const old = await addCopyStormSource({ name: "old" });
  await insertRandomJobs(old.sql, { count: 60, days: 9 });
  await old.sql`drop table copyforcejobexception`;
  await old.sql`alter table copyforcejobtable drop constraint copyforcejobtable_pkey, drop endsize, drop nperminute, drop endtime`;
  await old.sql`alter table copyforcejobtable alter tablename drop not null`;
  await old.sql`insert into copyforcejobtable (jobid, nread) values (1, 7)`;
  await old.index();

  const expected = await old.sql`
    select coalesce(tablename, '') as name, sum(nread)::int as read, null as growth, 0 as failures from copyforcejobtable group by 1 order by 1`;
  const { items } = await listTables(VIEWER, tableFiltersSchema.parse({ source: "old", sort: "name" }));
  expect(items).toMatchObject([...expected]);
  expect(items.at(-1).state).toBe("copied");

  const [{ rows }] = await old.sql`select count(*)::int as rows from copyforcejobtable`;
  const csv = await text(exportCopies(VIEWER, copyFiltersSchema.parse({ source: "old", limit: 20 })));
  expect(csv.trim().split("\r\n")).toHaveLength(rows);
});
