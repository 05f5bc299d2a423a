import { type APIRequestContext, expect } from "@playwright/test";
import { readSurface } from "@/e2e/access/surface";
import { garbageFor, isFailure } from "./garbage";
import { type Examples, LOAD_ID, test } from "./garbage-test";

const LIST = ["source", "from", "to", "q", "sort", "cursor", "limit"];
const DETAIL = ["tableSort", "tableCursor", "tableColumns", "exceptionCursor", "eventCursor", "view", "tab"];

/** What a page takes besides, or in place of, the parameters of the API route of its name. */
const PAGE_PARAMETERS: Record<string, string[]> = {
  "/": ["source", "from", "to"],
  "/archival": LIST,
  "/exceptions": ["status", "sort"],
  "/exceptions/[group]": [...LIST, "view", "config", "table"],
  "/exceptions/occurrences": [...LIST, "group", "log"],
  "/exceptions/occurrences/[source]/[stream]/[jobKey]/[id]": ["view"],
  "/jobs/[source]/[id]": DETAIL,
  "/jobs/compare": ["a", "b", "sort", "cursor"],
  "/login": ["next", "error"],
  "/login/sso": ["next"],
  "/medic/[source]/[id]": DETAIL,
  "/retention": ["source", "cursor"],
  "/retention/[id]": ["cursor"],
  "/settings/alerts": ["cursor"],
  "/settings/audit": LIST,
  "/settings/shares": ["cursor"],
  "/settings/sources": ["add"],
  "/settings/tokens": ["cursor"],
  "/settings/users": ["q", "cursor"],
  "/share/[token]": ["sort", "cursor", "limit"],
  "/tables/[source]/[name]": [...LIST, "config"],
  "/tables/grid": [...LIST, "config"],
};

/** Segments that lead to something, so that the garbage gets as far as it can. */
function segmentsOf(route: string, examples: Examples): Record<string, string> {
  const usual = {
    source: "copystorm",
    stream: "jobs",
    jobKey: "60",
    id: "1",
    name: "Account",
    facet: "table",
    nextauth: "csrf",
  };
  if (/batches|records/.test(route)) return { source: "org", id: LOAD_ID };
  if (route.includes("/jobs/")) return { ...usual, id: "60" };
  if (route.includes("schema-changes")) return { ...usual, id: examples.change };
  if (/retention|purges/.test(route)) return { id: examples.purge };
  if (route.includes("/sources/")) return { name: "org" };
  return { ...usual, ...examples };
}

function addressOf(route: string, segments: Record<string, string>) {
  return route.replace(/\[\.*(\w+)\]/g, (_, name) => segments[name]);
}

async function readParameters(admin: APIRequestContext) {
  const { paths } = await (await admin.get("/api/v1/openapi.json")).json();
  return (route: string): string[] => {
    const { get, post } = paths[route.replaceAll("[", "{").replaceAll("]", "}")] ?? {};
    return ((get ?? post)?.parameters ?? []).filter((parameter) => parameter.in === "query").map(({ name }) => name);
  };
}

const { pages, routes } = readSurface();
const SURFACE = [...pages.map((route) => ["GET", route]), ...routes.map((entry) => entry.split(" "))];

async function failuresAmong(admin: APIRequestContext, calls: string[][]) {
  const failures = [];
  for (const [method, address] of calls) {
    const response = await admin.fetch(address, {
      method,
      maxRedirects: 0,
      headers: { "accept-encoding": "identity" },
    });
    if (isFailure(response.status(), await response.text()))
      failures.push(`${response.status()} ${method} ${address.slice(0, 150)}`);
  }
  return failures;
}

test("garbage in any parameter gets a message", async ({ admin, examples }) => {
  const parametersOf = await readParameters(admin);
  const calls = SURFACE.flatMap(([method, route]) => {
    const names = new Set([
      ...parametersOf(route),
      ...parametersOf(`/api/v1${route}`),
      ...(PAGE_PARAMETERS[route] ?? []),
    ]);
    const queries = [...names].flatMap((name) => [
      ...garbageFor(route + name, route.startsWith("/api") ? 4 : 1).map(
        (value) => `${name}=${encodeURIComponent(value)}`,
      ),
      `${name}=1&${name}=%FF`,
    ]);
    return queries.map((query) => [method, `${addressOf(route, segmentsOf(route, examples))}?${query}`]);
  });
  expect(calls.length).toBeGreaterThan(1000);
  expect(await failuresAmong(admin, calls)).toEqual([]);
});

test("garbage in any segment gets a message", async ({ admin, examples }) => {
  const calls = SURFACE.flatMap(([method, route]) =>
    [...route.matchAll(/\[\.*(\w+)\]/g)].flatMap(([, name]) =>
      [...garbageFor(route + name, 6).map(encodeURIComponent), "%FF", "%25"].map((value) => [
        method,
        addressOf(route, { ...segmentsOf(route, examples), [name]: value }),
      ]),
    ),
  );
  expect(await failuresAmong(admin, calls)).toEqual([]);
});
