import type { PendingQuery, Row, Sql } from "postgres";
import type { Draw, RequestCase } from "@/bench/harness/requests";
import { anyRow, anyWeek, lists, shows } from "./draws";

const newestJobs = (sql: Sql): PendingQuery<Row[]> => sql`(select * from copyforcejob order by jobid desc limit 50)`;

const DRAWS: Record<string, (sql: Sql) => Draw | Promise<Draw>> = {
  "/api/metrics": (sql) => ({
    path: "/api/metrics",
    check: shows(sql`select distinct 'config="' || configfilename as text from ${newestJobs(sql)} as job`),
  }),
  "/api/v1/exception-facets/FACET": (sql) => ({
    path: "/api/v1/exception-facets/table",
    check: shows(sql`select format('"label":"%s","count":%s}', tablename, count(*)) as text
      from copyforcejobexception group by tablename order by count(*) desc, tablename limit 5`),
  }),
  "/api/v1/job-tables": (sql) => ({
    path: "/api/v1/job-tables",
    check: lists(sql`select jobid::text as job, tablename as name, ncopied as copied
      from copyforcejobtable order by jobid desc, tablename desc limit 50`),
  }),
  "/api/v1/jobs/table-counts, all time": (sql) => ({
    path: "/api/v1/jobs/table-counts",
    check: shows(
      sql`select format('"%s","count":%s}', tablename, count(*)) as text from copyforcejobtable group by tablename`,
    ),
  }),
  "/api/v1/jobs/table-counts, an old week": async (sql) => {
    const { from, to } = await anyWeek(sql);
    return {
      path: `/api/v1/jobs/table-counts?from=${from}&to=${to}`,
      check: shows(sql`select format('"%s","count":%s}', tablename, count(*)) as text
        from copyforcejob j join copyforcejobtable using (jobid)
        where j.starttime >= ${from} and j.starttime < ${to} group by tablename`),
    };
  },
  "/api/v1/recovery-points": (sql) => ({
    path: "/api/v1/recovery-points",
    check: shows(sql`select format('"lastGoodJob":"%s"', max(jobid)) as text from copyforcejobtable
      where tablename = 'Account' and (jobid, tablename) not in (select jobid, tablename from copyforcejobexception where tablename = 'Account')`),
  }),
  "/api/v1/search": async (sql) => {
    const { tablename } = await anyRow(sql, "copyforcejobtable");
    return {
      path: `/api/v1/search?q=${tablename}`,
      check: shows(sql`select '/tables/copystorm/' || ${tablename} as text`),
    };
  },
  "/retention": (sql) => ({
    path: "/retention",
    check: shows(sql`select to_char(count(*), '>FM999,999<') as text from copyforceddllog`),
  }),
  "/tables/grid": (sql) => ({
    path: "/tables/grid",
    check: shows(sql`select '/jobs/copystorm/' || max(jobid) as text from copyforcejob`),
  }),
};

/** The smaller lists and counts that are read from the source. */
export const LOOKUP_CASES: RequestCase[] = Object.entries(DRAWS).map(([name, draw]) => ({
  name,
  draw: ({ sql }) => draw(sql),
}));
