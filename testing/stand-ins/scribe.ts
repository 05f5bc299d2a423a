import { type Call, type Reply, startServer } from "./server";

export interface StandInRun {
  id: number | string;
  start: string;
  stop?: string;
  result: string;
  errors?: { errorMessage: string; errorDetail?: string; sourceEntity?: string }[];
  [field: string]: unknown;
}

export interface StandInOrganization {
  id: number;
  name: string;
  solutions: { id: string; name: string; history: StandInRun[] }[];
}

const LOGIN = { user: "integration@example.com", password: "stand-in:password" };
export const API_TOKEN = "secret-organization-token";

/** Scribe's API, with the strictest reading of what its manual leaves open: no offset past 500, and an exclusive date. */
export async function startScribe(organizations: StandInOrganization[], now = Date.now) {
  const behaviour = { honoursSortOrder: true, maxOffset: 500 };
  const callTimes = new Map<string, number[]>();
  const refused: Call[] = [];

  function list({ url }: Call, items: unknown[]): Reply {
    const offset = Number(url.searchParams.get("offset"));
    const limit = Number(url.searchParams.get("limit") ?? 100);
    if (offset > behaviour.maxOffset || limit > 500) return { status: 400, body: { message: "Out of range" } };
    return { headers: { "total-count": String(items.length) }, body: items.slice(offset, offset + limit) };
  }

  function history(call: Call, runs: StandInRun[]): Reply {
    const query = call.url.searchParams;
    const later = runs.filter(({ start }) => Date.parse(start) > Date.parse(query.get("laterThanDate") ?? "1753"));
    later.sort((a, b) => Date.parse(a.start) - Date.parse(b.start));
    if (query.get("sortOrder") !== "asc" || !behaviour.honoursSortOrder) later.reverse();
    const records = later.map(({ errors = [], ...run }) => ({
      stop: "0001-01-01T00:00:00",
      recordsFailed: errors.length,
      ...run,
    }));
    return list(call, records);
  }

  const server = await startServer((call) => {
    if (call.headers.authorization !== `Basic ${btoa(`${LOGIN.user}:${LOGIN.password}`)}`) {
      return { status: 401, body: { message: "Authorization has been denied for this request." } };
    }
    const [organizationId, , solutionId, , runId] = call.url.pathname.split("/").slice(3);
    if (!organizationId)
      return list(
        call,
        organizations.map(({ id, name }) => ({ id, name, apiToken: API_TOKEN })),
      );

    const times = [...(callTimes.get(organizationId) ?? []), now()].filter((time) => time > now() - 60_000);
    callTimes.set(organizationId, times);
    if (times.length > 60) {
      refused.push(call);
      return { status: 429, body: { message: "Rate Limit Exceeded" } };
    }

    const solutions = organizations.find(({ id }) => String(id) === organizationId)?.solutions ?? [];
    if (!solutionId)
      return list(
        call,
        solutions.map(({ id, name }) => ({ id, name, status: "Idle" })),
      );
    const runs = solutions.find(({ id }) => id === solutionId)?.history ?? [];
    if (!runId) return history(call, runs);
    const errors = runs.find(({ id }) => String(id) === runId)?.errors ?? [];
    return list(
      call,
      errors.map((error, index) => ({ id: index + 1, ...error })),
    );
  });

  return { ...server, behaviour, refused, settings: { reads: "api", apiUrl: server.url, ...LOGIN } };
}
