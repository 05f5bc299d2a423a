// Random picks from a workload, and the checks that many cases share.
import assert from "node:assert";
import { randomInt } from "node:crypto";
import { pick } from "es-toolkit/object";
import type { PendingQuery, Row, Sql } from "postgres";
import type { RequestCase } from "@/bench/harness/requests";
import { DAY, HOUR } from "@/lib/time/duration";

export async function one(query: PendingQuery<Row[]>): Promise<Row> {
  const [row] = await query;
  assert(row, "Plain SQL found no row");
  return row;
}

function anyId(sql: Sql, table: string): PendingQuery<Row[]> {
  return sql`(select (min(jobid) + (max(jobid) - min(jobid)) * ${Math.random() * 0.95}::float8)::int from ${sql(table)})`;
}

/** The first row at or after a random job id. */
export function anyRow(sql: Sql, table: string): Promise<Row> {
  return one(sql`select * from ${sql(table)} where jobid >= ${anyId(sql, table)} order by jobid limit 1`);
}

/** About that many days ago, never twice the same. */
export function daysAgo(days: number): string {
  return new Date(Date.now() - days * DAY - randomInt(HOUR)).toISOString();
}

/** A week anywhere in the workload. */
export async function anyWeek(sql: Sql): Promise<{ from: string; to: string }> {
  const { starttime } = await anyRow(sql, "copyforcejob");
  return { from: starttime.toISOString(), to: new Date(starttime.getTime() + 7 * DAY).toISOString() };
}

export function holds(text: string | number): (body: string) => void {
  return (body) => assert(body.includes(String(text)), `The answer lacks ${text}`);
}

/** Checks that a JSON list's items are the query's rows, in the fields that the query names. */
export function lists(query: PendingQuery<Row[]>): (body: string) => Promise<void> {
  return async (body) => {
    const rows = await query;
    const fields = rows.columns.map((column) => column.name);
    assert.deepEqual(
      JSON.parse(body).items.map((item: Row) => pick(item, fields)),
      [...rows],
    );
  };
}

/** Checks that the answer holds the `text` of each of the query's rows. */
export function shows(query: PendingQuery<Row[]>): (body: string) => Promise<void> {
  return async (body) => {
    const rows = await query;
    assert(rows.length > 0, "Plain SQL found no row");
    for (const { text } of rows) holds(text)(body);
  };
}

/** A route with nothing worth varying, and something that its answer must hold. */
export function plainCase([path, text]: [string, string]): RequestCase {
  return { name: path, draw: () => ({ path, check: holds(text) }) };
}
