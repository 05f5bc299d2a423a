import assert from "node:assert";
import type { Sql } from "postgres";
import { type Result, summarise, timed } from "./result";
import type { Served } from "./site";

const WARM_UPS = 5;
const SAMPLES = 15;
/** A slow case takes fewer samples. */
const BUDGET_MS = 6000;

export interface Context {
  sql: Sql;
  served: Served;
}

export interface Draw {
  path: string;
  /** Compares the answer with plain SQL. */
  check(body: string): unknown;
}

/** A kind of request. Each draw picks other ids, ranges or filters. */
export interface RequestCase {
  name: string;
  draw(context: Context): Draw | Promise<Draw>;
}

export async function get({ url, signedIn, withToken }: Served, path: string): Promise<string> {
  const response = await fetch(url + path, {
    headers: path.startsWith("/api/") ? withToken : signedIn,
    redirect: "manual",
  });
  const body = await response.text();
  assert.equal(response.status, 200, `${path} answered ${response.status}: ${body.slice(0, 200)}`);
  return body;
}

/** A case that fails or answers wrongly gets no time, and fails the run. */
export async function timeRequests(context: Context, cases: RequestCase[]): Promise<Result[]> {
  const results: Result[] = [];
  for (const requestCase of cases) {
    try {
      results.push(await timeCase(context, requestCase));
    } catch (error) {
      results.push({ name: requestCase.name, note: `FAILED: ${String(error).replace(/\s+/g, " ").slice(0, 200)}` });
      process.exitCode = 1;
    }
  }
  return results;
}

/** Times whole answers, one at a time. Working out what to expect is slow, so the first and last are checked. */
async function timeCase(context: Context, { name, draw }: RequestCase): Promise<Result> {
  const times: number[] = [];
  const checks: (() => unknown)[] = [];
  while (times.length < WARM_UPS + SAMPLES && (times.length < 3 || times.reduce((a, b) => a + b) < BUDGET_MS)) {
    const { path, check } = await draw(context);
    const { ms, value } = await timed(() => get(context.served, path));
    times.push(ms);
    checks.push(() => check(value));
  }
  for (const check of [checks[0], checks.at(-1)]) await check?.();
  return summarise(name, times.slice(Math.min(WARM_UPS, times.length >> 1)));
}
