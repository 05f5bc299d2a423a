import assert from "node:assert";
import { randomInt } from "node:crypto";
import { type Context, type Draw, type RequestCase, send } from "@/bench/harness/requests";
import { anyRow, holds, one, shows } from "./draws";

async function anyItem({ served }: Context, route: string): Promise<{ id: string }> {
  const { items } = JSON.parse(await send(served, route));
  return items[randomInt(items.length)];
}

const SEARCHES = ["SocketTimeoutException", "INVALID_SESSION_ID", "value too long", "Read timed out"];

export const FAULT_AND_CHANGE_CASES: RequestCase[] = [
  {
    name: "/api/v1/exception-groups",
    draw: ({ sql }) => ({
      path: "/api/v1/exception-groups",
      async check(body): Promise<void> {
        const { count } = await one(
          sql`select (select count(*) from copyforcejobexception)::int + count(*)::int as count from copyforcemedicjobexception`,
        );
        assert.equal(
          JSON.parse(body).items.reduce((sum: number, group: { count: number }) => sum + group.count, 0),
          count,
        );
      },
    }),
  },
  {
    name: "/exceptions",
    draw: async (context) => ({
      path: "/exceptions",
      check: holds((await anyItem(context, "/api/v1/exception-groups")).id),
    }),
  },
  {
    name: "/exceptions/GROUP",
    draw: async (context) => ({
      path: `/exceptions/${(await anyItem(context, "/api/v1/exception-groups")).id}`,
      check: holds("/exceptions/occurrences/copystorm/"),
    }),
  },
  ...["/exceptions", "/exceptions/occurrences", "/api/v1/exceptions"].flatMap((route): RequestCase[] => [
    {
      name: `${route}, a search`,
      draw({ sql }): Draw {
        const text = SEARCHES[randomInt(SEARCHES.length)] ?? "";
        const matches = sql`copyforcejobexception where strpos(lower(concat(message, traceback)), lower(${text})) > 0`;
        const expected =
          route === "/exceptions"
            ? sql`select to_char(count(*), 'FM999,999') || ' exceptions' as text from ${matches}`
            : sql`select max(jobid) as text from ${matches}`;
        return { path: `${route}?q=${text}`, check: shows(expected) };
      },
    },
    {
      name: `${route}, a search that matches nothing`,
      draw: () => ({
        path: `${route}?q=nothing+${randomInt(1000)}`,
        check: (body) => assert.match(body, /No exception|"items":\[\]/),
      }),
    },
  ]),
  ...["/exceptions/occurrences", "/api/v1/exceptions"].map(
    (path): RequestCase => ({
      name: path,
      draw: ({ sql }) => ({
        path,
        check: shows(sql`select jobid as text from copyforcejobexception order by jobid desc limit 50`),
      }),
    }),
  ),
  {
    name: "/exceptions/occurrences/SOURCE/LOG/JOB/ID",
    async draw({ sql }): Promise<Draw> {
      const { jobid, exceptionid, tablename } = await anyRow(sql, "copyforcejobexception");
      return { path: `/exceptions/occurrences/copystorm/jobs/${jobid}/${exceptionid}`, check: holds(tablename) };
    },
  },
  {
    name: "/api/v1/exceptions/SOURCE/LOG/JOB/ID/traceback",
    async draw({ sql }): Promise<Draw> {
      const { jobid, exceptionid, traceback } = await anyRow(sql, "copyforcejobexception");
      return {
        path: `/api/v1/exceptions/copystorm/jobs/${jobid}/${exceptionid}/traceback`,
        check: (body) => assert.equal(body, traceback),
      };
    },
  },
  ...["/schema-changes", "/api/v1/schema-changes"].map(
    (path): RequestCase => ({
      name: path,
      draw: async ({ sql }) => ({
        path,
        check: holds((await one(sql`select tablename from copyforceddllog order by applydate desc limit 1`)).tablename),
      }),
    }),
  ),
  {
    name: "/schema-changes/SOURCE/ID",
    draw: async (context) => ({
      path: `/schema-changes/copystorm/${encodeURIComponent((await anyItem(context, "/api/v1/schema-changes")).id)}`,
      check: holds("ALTER"),
    }),
  },
  {
    name: "/field-history, newest (no index)",
    draw: ({ sql }) => ({
      path: "/field-history",
      check: async (body) =>
        holds((await one(sql`select id from copyforcefieldhistory order by createddate desc limit 1`)).id)(body),
    }),
  },
  {
    name: "/api/v1/field-history, one record (no index)",
    async draw({ sql }): Promise<Draw> {
      const { id } = await one(sql`select id from copyforcefieldhistory offset ${randomInt(10_000)} limit 1`);
      return { path: `/api/v1/field-history?record=${id}`, check: holds(id) };
    },
  },
];
