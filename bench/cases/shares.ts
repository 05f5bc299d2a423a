import assert from "node:assert";
import { type Draw, type RequestCase, send } from "@/bench/harness/requests";
import type { Served } from "@/bench/harness/site";
import { anyRow, holds, plainCase, shows } from "./draws";

const SHARES = "/api/v1/shares";

function creation(path: string, includeText = false): NonNullable<Draw["request"]> {
  return { method: "POST", body: JSON.stringify({ path, expiresIn: "1h", includeText }), status: 201 };
}

async function share(served: Served, ...link: Parameters<typeof creation>): Promise<{ id: number; path: string }> {
  const { id, url } = JSON.parse(await send(served, SHARES, creation(...link)));
  return { id, path: new URL(url).pathname };
}

const AS_VISITOR = { headers: {} };

const SHARED_PAGES = { "/": "configfilename", "/jobs": "jobid::text", "/tables": "tablename" };

export const SHARE_CASES: RequestCase[] = [
  {
    name: `POST ${SHARES}`,
    draw: ({ served }) => ({
      path: SHARES,
      request: creation("/jobs"),
      check: (body) => send(served, new URL(JSON.parse(body).url).pathname, AS_VISITOR),
    }),
  },
  ...Object.entries({ [SHARES]: '"path":"/jobs', "/settings/shares": "admin@example.com" }).map(plainCase),
  {
    name: `${SHARES}/ID`,
    async draw({ served }): Promise<Draw> {
      const { id, path } = await share(served, "/jobs");
      return { path: `${SHARES}/${id}`, check: holds(path) };
    },
  },
  {
    name: `DELETE ${SHARES}/ID`,
    async draw({ served }): Promise<Draw> {
      const { id, path } = await share(served, "/jobs");
      const check = (): Promise<string> => send(served, path, { ...AS_VISITOR, status: 404 });
      return { path: `${SHARES}/${id}`, request: { method: "DELETE" }, check };
    },
  },
  ...Object.entries(SHARED_PAGES).map(
    ([page, column]): RequestCase => ({
      name: `/share/TOKEN of ${page}`,
      draw: async ({ sql, served }) => ({
        path: (await share(served, page === "/tables" ? "/tables?sort=name" : page)).path,
        request: AS_VISITOR,
        check:
          shows(sql`select min(${sql.unsafe(column)}) as text from copyforcejob join copyforcejobtable using (jobid)
          where jobid > (select max(jobid) - 10 from copyforcejob)`),
      }),
    }),
  ),
  {
    name: "/share/TOKEN/text",
    async draw({ sql, served }): Promise<Draw> {
      const { jobid, output } = await anyRow(sql, "copyforcemedicjob");
      const { path } = await share(served, `/medic/copystorm/${jobid}`, true);
      return { path: `${path}/text`, request: AS_VISITOR, check: (body) => assert.equal(body, output) };
    },
  },
];
