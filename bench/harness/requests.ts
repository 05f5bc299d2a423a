import assert from "node:assert";
import type { Sql } from "postgres";
import { type Result, summarise, timed } from "./result";
import type { Served } from "./site";

const WARM_UP_ROUNDS = 100;
const WARM_UPS = 5;
const SAMPLES = 15;
/** A slow case takes fewer samples. */
const BUDGET_MS = 6000;

export interface Context {
  sql: Sql;
  served: Served;
}

interface RequestOptions {
  method?: string;
  body?: string | URLSearchParams;
  /** In place of the admin's. */
  headers?: Record<string, string>;
  status?: number;
}

export interface Draw {
  path: string;
  /** Anything but a plain GET that answers 200. */
  request?: RequestOptions;
  /** Compares the answer with plain SQL. */
  check(body: string): unknown;
}

/** A kind of request. Each draw picks other ids, ranges or filters. */
export interface RequestCase {
  name: string;
  draw(context: Context): Draw | Promise<Draw>;
}

/** The body of the answer, or where it redirects to. */
export async function send(
  { url, signedIn, withToken }: Served,
  path: string,
  options: RequestOptions = {},
): Promise<string> {
  const { status = 200, ...init } = options;
  const headers = path.startsWith("/api/") ? withToken : signedIn;
  const response = await fetch(url + path, { headers, redirect: "manual", ...init });
  const body = await response.text();
  assert.equal(response.status, status, `${path} answered ${response.status}: ${body.slice(0, 200)}`);
  return response.headers.get("location") ?? body;
}

/** The pages are then as quick as on a server that has been in use for a while. */
export async function warmUp(served: Served): Promise<void> {
  for (let round = 0; round < WARM_UP_ROUNDS; round++) {
    for (const path of ["/", "/jobs", `/jobs/copystorm/${round + 1}`, "/tables", "/api/v1/jobs", "/api/v1/overview"])
      await send(served, path);
  }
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
    const { path, request, check } = await draw(context);
    const { ms, value } = await timed(() => send(context.served, path, request));
    times.push(ms);
    checks.push(() => check(value));
  }
  for (const check of [checks[0], checks.at(-1)]) await check?.();
  return summarise(name, times.slice(Math.min(WARM_UPS, times.length >> 1)));
}
