import assert from "node:assert";
import type { Sql } from "postgres";
import type { Draw, RequestCase } from "@/bench/harness/requests";
import { anyRow, daysAgo, holds, one } from "./draws";

const RANGES = { "30 days": 30, "three years": 1090 };

async function copiedOf(sql: Sql, table: string, from: string): Promise<number> {
  const { copied } =
    await one(sql`select sum(t.ncopied)::float8 as copied from copyforcejob j join copyforcejobtable t using (jobid)
    where tablename = ${table} and j.starttime >= ${from}`);
  return copied;
}

const overRange = (range: string, days: number): RequestCase[] => [
  {
    name: `/api/v1/overview, ${range}`,
    draw({ sql }): Draw {
      const from = daysAgo(days);
      return {
        path: `/api/v1/overview?from=${from}`,
        async check(body): Promise<void> {
          const expected = await one(
            sql`select count(*)::int as jobs, sum(ncopied)::float8 as copied from copyforcejob where starttime >= ${from}`,
          );
          const { jobs, copied } = JSON.parse(body).totals;
          assert.deepEqual({ jobs, copied }, { ...expected });
        },
      };
    },
  },
  {
    name: `/api/v1/tables, ${range}`,
    draw({ sql }): Draw {
      const from = daysAgo(days);
      return {
        path: `/api/v1/tables?from=${from}`,
        async check(body): Promise<void> {
          const [{ name, copied }] = JSON.parse(body).items;
          assert.equal(copied, await copiedOf(sql, name, from));
        },
      };
    },
  },
  {
    name: `/api/v1/tables/SOURCE/NAME, ${range}`,
    async draw({ sql }): Promise<Draw> {
      const [{ tablename }, from] = [await anyRow(sql, "copyforcejobtable"), daysAgo(days)];
      return {
        path: `/api/v1/tables/copystorm/${tablename}?from=${from}`,
        check: async (body) => assert.equal(JSON.parse(body).copied, await copiedOf(sql, tablename, from)),
      };
    },
  },
];

const pagesOver = (range: string, query: () => string): RequestCase[] => [
  { name: `/, ${range}`, draw: () => ({ path: `/${query()}`, check: holds("finance.copyStorm") }) },
  { name: `/tables, ${range}`, draw: () => ({ path: `/tables${query()}`, check: holds("/tables/copystorm/") }) },
  {
    name: `/tables/SOURCE/NAME, ${range}`,
    async draw({ sql }): Promise<Draw> {
      const { tablename } = await anyRow(sql, "copyforcejobtable");
      return { path: `/tables/copystorm/${tablename}${query()}`, check: holds("/jobs/copystorm/") };
    },
  },
];

export const TOTALS_CASES: RequestCase[] = [
  ...Object.entries(RANGES).flatMap(([range, days]) => [
    ...overRange(range, days),
    ...pagesOver(range, () => `?from=${daysAgo(days)}`),
  ]),
  ...pagesOver("default view", () => ""),
];
