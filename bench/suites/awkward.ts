import { holds } from "@/bench/cases/draws";
import { JOB_LIST_CASES } from "@/bench/cases/job-lists";
import { JOB_CASES } from "@/bench/cases/jobs";
import { TOTALS_CASES } from "@/bench/cases/totals";
import { type RequestCase, timeRequests } from "@/bench/harness/requests";
import type { Result } from "@/bench/harness/result";
import type { Site } from "@/bench/harness/site";

const WIDE_JOB = 2500;

const WIDE_CASES: RequestCase[] = [
  ...["/jobs", "/api/v1/jobs"].map((route) => ({
    name: `${route}/SOURCE/ID, 2,000 tables`,
    draw: () => ({ path: `${route}/copystorm/${WIDE_JOB}`, check: holds("Wide_") }),
  })),
  ...JOB_LIST_CASES.filter(({ name }) => name.includes("rare table")),
  {
    name: "/tables/SOURCE/NAME, a rare table",
    draw: () => ({ path: "/tables/copystorm/Wide_7__c", check: holds(`/jobs/copystorm/${WIDE_JOB}`) }),
  },
];

const UNINDEXED_CASES = [...JOB_LIST_CASES, ...JOB_CASES, ...TOTALS_CASES]
  .filter(({ name }) => /first page|a table|jobs\/SOURCE\/ID$|default view/.test(name))
  .map((requestCase) => ({ ...requestCase, name: `${requestCase.name}, no index on the child tables` }));

/** A job with 2,000 tables that no other has, and then a source whose child tables have no keys. */
export function timeAwkwardSources(original: Site): Promise<Result[]> {
  return original.onCopy(async (site) => {
    const { sql } = site;
    await sql`insert into copyforcejobtable (jobid, tablename, starttime, endtime, nread, ncopied, elapsedtime)
      select jobid, 'Wide_' || n || '__c', starttime, endtime, n, n, elapsedtime
      from copyforcejob, generate_series(1, 2000) as n where jobid = ${WIDE_JOB}`;
    await site.run(["sync"]);
    const wide = await site.serve((served) => timeRequests({ sql, served }, WIDE_CASES));

    await sql`alter table copyforcejobtable drop constraint copyforcejobtable_pkey`;
    await sql`alter table copyforcejobexception drop constraint copyforcejobexception_pkey`;
    const indexing = await site.run(["sync", "--rebuild"]);
    const unindexed = await site.serve((served) => timeRequests({ sql, served }, UNINDEXED_CASES));
    return [...wide, ...unindexed, { name: "first indexing, no index on the child tables", ms: indexing.ms }];
  });
}
