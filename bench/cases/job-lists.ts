import assert from "node:assert";
import { randomInt } from "node:crypto";
import type { PendingQuery, Row, Sql } from "postgres";
import type { Draw, RequestCase } from "@/bench/harness/requests";
import { encodeCursor } from "@/db/paging/cursor";
import { anyRow, anyWeek, holds, one } from "./draws";

type Fragment = PendingQuery<Row[]>;

interface JobList {
  params: Record<string, string>;
  where?: Fragment;
  order?: Fragment;
}

const touches = (sql: Sql, table: string): Fragment =>
  sql`jobid in (select jobid from copyforcejobtable where tablename = ${table})`;

const LISTS: Record<string, (sql: Sql) => Promise<JobList>> = {
  "first page": async () => ({ params: {} }),
  "with exceptions": async (sql) => ({ params: { status: "exceptions" }, where: sql`nexceptions > 0` }),
  "half way down": async (sql) => {
    const { jobid } = await one(sql`select max(jobid) / 2 + ${randomInt(1000)} as jobid from copyforcejob`);
    return {
      params: { cursor: encodeCursor("-id", new Map([["copystorm/jobs", [String(jobid)]]])) },
      where: sql`jobid < ${jobid}`,
    };
  },
  "a config in an old week": async (sql) => {
    const [{ from, to }, { configfilename }] = await Promise.all([anyWeek(sql), anyRow(sql, "copyforcejob")]);
    return {
      params: { from, to, config: configfilename },
      where: sql`starttime >= ${from} and starttime < ${to} and configfilename = ${configfilename}`,
    };
  },
  "a status that matches nothing": async (sql) => ({ params: { status: "failed" }, where: sql`false` }),
  "a text that matches nothing": async (sql) => ({ params: { q: `nothing ${randomInt(1000)}` }, where: sql`false` }),
  "a table": async (sql) => {
    const { tablename } = await anyRow(sql, "copyforcejobtable");
    return { params: { table: tablename }, where: touches(sql, tablename) };
  },
  "a rare table": async (sql) => {
    const table = `Wide_${randomInt(1, 2000)}__c`;
    return { params: { table }, where: touches(sql, table) };
  },
  "long ones": async (sql) => {
    const seconds = randomInt(20, 60);
    return { params: { minDuration: String(seconds) }, where: sql`elapsedtime >= ${seconds}` };
  },
  "all time by duration": async (sql) => ({ params: { sort: "-duration" }, order: sql`elapsedtime desc,` }),
};

/** Each list through the API and as a page. */
export const JOB_LIST_CASES: RequestCase[] = Object.entries(LISTS).flatMap(([name, drawList]) =>
  ["/api/v1/jobs", "/jobs"].map((route) => ({
    name: `${route}, ${name}`,
    async draw({ sql }): Promise<Draw> {
      const { params, where = sql`true`, order = sql`` } = await drawList(sql);
      return {
        path: `${route}?${new URLSearchParams(params)}`,
        async check(body): Promise<void> {
          const rows = await sql`select jobid from copyforcejob where ${where} order by ${order} jobid desc limit 50`;
          const ids = rows.map(({ jobid }) => jobid);
          if (route === "/jobs") return holds(ids.length > 0 ? `/jobs/copystorm/${ids.at(-1)}"` : "No jobs")(body);
          assert.deepEqual(
            JSON.parse(body).items.map(({ id }: { id: number }) => id),
            ids,
          );
        },
      };
    },
  })),
);
