import assert from "node:assert";
import type { Draw, RequestCase } from "@/bench/harness/requests";
import { anyRow, holds, one } from "./draws";

export const JOB_CASES: RequestCase[] = [
  {
    name: "/api/v1/jobs/SOURCE/ID",
    async draw({ sql }): Promise<Draw> {
      const { jobid, ncopied } = await anyRow(sql, "copyforcejob");
      return {
        path: `/api/v1/jobs/copystorm/${jobid}`,
        async check(body): Promise<void> {
          const { count } = await one(sql`select count(*)::int from copyforcejobtable where jobid = ${jobid}`);
          const { copied, tables } = JSON.parse(body);
          assert.deepEqual([copied, tables.length], [ncopied, count]);
        },
      };
    },
  },
  {
    name: "/jobs/SOURCE/ID",
    async draw({ sql }): Promise<Draw> {
      const { jobid, tablename } = await anyRow(sql, "copyforcejobtable");
      return { path: `/jobs/copystorm/${jobid}`, check: holds(tablename) };
    },
  },
  {
    name: "/jobs/SOURCE/ID, with exceptions",
    async draw({ sql }): Promise<Draw> {
      const { jobid, exceptionid } = await anyRow(sql, "copyforcejobexception");
      return { path: `/jobs/copystorm/${jobid}`, check: holds(`/jobs/${jobid}/${exceptionid}`) };
    },
  },
  {
    name: "/jobs/compare",
    async draw({ sql }): Promise<Draw> {
      const { jobid, tablename } = await anyRow(sql, "copyforcejobtable");
      return { path: `/jobs/compare?a=copystorm/${jobid}&b=copystorm/${jobid + 5}`, check: holds(tablename) };
    },
  },
  ...["/medic", "/api/v1/medic"].map(
    (path): RequestCase => ({
      name: path,
      draw: async ({ sql }) => ({
        path,
        check: holds((await one(sql`select toolname from copyforcemedicjob order by jobid desc limit 1`)).toolname),
      }),
    }),
  ),
  ...["/medic", "/api/v1/medic"].map(
    (route): RequestCase => ({
      name: `${route}/SOURCE/ID`,
      async draw({ sql }): Promise<Draw> {
        const { jobid, toolname } = await anyRow(sql, "copyforcemedicjob");
        return { path: `${route}/copystorm/${jobid}`, check: holds(toolname) };
      },
    }),
  ),
  {
    name: "/api/v1/medic/SOURCE/ID/output",
    async draw({ sql }): Promise<Draw> {
      const { jobid, output } = await anyRow(sql, "copyforcemedicjob");
      return { path: `/api/v1/medic/copystorm/${jobid}/output`, check: (body) => assert.equal(body, output) };
    },
  },
];
