import assert from "node:assert";
import { holds, one } from "@/bench/cases/draws";
import { JOB_LIST_CASES } from "@/bench/cases/job-lists";
import { JOB_CASES } from "@/bench/cases/jobs";
import { TOTALS_CASES } from "@/bench/cases/totals";
import { type Draw, type RequestCase, send, timeRequests } from "@/bench/harness/requests";
import type { Result } from "@/bench/harness/result";
import type { Site } from "@/bench/harness/site";

const WIDE_JOB = 2500;
const FAILED_CHANGE = "java.sql.SQLException: ERROR: tables can have at most 1600 columns";

export const ODD_ROW_CASES: RequestCase[] = [
  {
    name: "/jobs/SOURCE/ID, 2,000 tables",
    draw: ({ sql }) => ({
      path: `/jobs/copystorm/${WIDE_JOB}`,
      async check(body): Promise<void> {
        const { count } = await one(sql`select count(*)::int from copyforcejobtable where jobid = ${WIDE_JOB}`);
        holds(`${count.toLocaleString("en")} tables`)(body);
      },
    }),
  },
  {
    name: "/api/v1/jobs/SOURCE/ID, 2,000 tables",
    draw: ({ sql }) => ({
      path: `/api/v1/jobs/copystorm/${WIDE_JOB}`,
      async check(body): Promise<void> {
        const rows = await sql`select from copyforcejobtable where jobid = ${WIDE_JOB}`;
        assert.equal(JSON.parse(body).tables.length, rows.length);
      },
    }),
  },
  ...JOB_LIST_CASES.filter(({ name }) => /rare table|matches nothing|by duration/.test(name)),
  {
    name: "/tables/SOURCE/NAME, a rare table",
    draw: () => ({ path: "/tables/copystorm/Wide_7__c?from=now-1100d", check: holds(`/jobs/copystorm/${WIDE_JOB}`) }),
  },
  {
    name: "/api/v1/schema-changes/SOURCE/ID/traceback",
    async draw({ served }): Promise<Draw> {
      const [{ id }] = JSON.parse(await send(served, "/api/v1/schema-changes?status=failed")).items;
      return { path: `/api/v1/schema-changes/copystorm/${id}/traceback`, check: holds(FAILED_CHANGE) };
    },
  },
];

const UNINDEXED_CASES = [...JOB_LIST_CASES, ...JOB_CASES, ...TOTALS_CASES].filter(({ name }) =>
  /first page|a table|jobs\/SOURCE\/ID$|default view/.test(name),
);

/** A job with 2,000 tables that no other has, and a schema change that failed. */
async function addOddRows({ sql }: Site): Promise<void> {
  await sql`insert into copyforcejobtable (jobid, tablename, starttime, endtime, nread, ncopied, elapsedtime)
    select jobid, 'Wide_' || n || '__c', starttime, endtime, n, n, elapsedtime
    from copyforcejob, generate_series(1, 2000) as n where jobid = ${WIDE_JOB}`;
  await sql`insert into copyforceddllog (tablename, command, traceback, applydate)
    values ('Account', 'ALTER TABLE Account ADD Extra__c text', ${FAILED_CHANGE}, now())`;
}

async function dropChildKeys({ sql }: Site): Promise<void> {
  await sql`alter table copyforcejobtable drop constraint copyforcejobtable_pkey`;
  await sql`alter table copyforcejobexception drop constraint copyforcejobexception_pkey`;
}

const SOURCES = [
  { label: "odd rows", prepare: addOddRows, cases: ODD_ROW_CASES },
  { label: "no index on the child tables", prepare: dropChildKeys, cases: UNINDEXED_CASES },
];

/** Each on a changed copy of the workload. */
export async function timeAwkwardSources(original: Site, only: RegExp): Promise<Result[]> {
  const results: Result[] = [];
  for (const { label, prepare, cases } of SOURCES) {
    const chosen = cases
      .map(({ name, draw }) => ({ name: `${name} (${label})`, draw }))
      .filter(({ name }) => only.test(name));
    if (chosen.length === 0) continue;
    await original.onCopy(async (site) => {
      await prepare(site);
      results.push({ name: `first indexing (${label})`, ms: (await site.run(["sync"])).ms });
      results.push(...(await site.serve((served) => timeRequests({ sql: site.sql, served }, chosen))));
    });
  }
  return results;
}
