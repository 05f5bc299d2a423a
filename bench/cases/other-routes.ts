import type { Draw, RequestCase } from "@/bench/harness/requests";
import { holds } from "./draws";

/** Routes without parameters worth varying, each with something that its answer must hold. */
const PLAIN_ROUTES = {
  "/api/health": "ok",
  "/api/metrics": "finance.copyStorm",
  "/api/v1/alert-deliveries": "items",
  "/api/v1/audit": "token",
  "/api/v1/exception-facets/table": "Account",
  "/api/v1/exceptions": "jobKey",
  "/api/v1/job-tables": "perMinute",
  "/api/v1/jobs/table-counts": "Account",
  "/api/v1/openapi.json": "/api/v1/jobs",
  "/api/v1/recovery-points": "Account",
  "/api/v1/search?q=acc": "Account",
  "/api/v1/shares": "items",
  "/api/v1/tokens": "benchmark",
  "/api/v1/users": "admin@example.com",
  "/exceptions/occurrences": "/exceptions/occurrences/copystorm/",
  "/retention": "CopyForceJobTable",
  "/settings/account": "admin@example.com",
  "/settings/alerts": "webhook",
  "/settings/audit": "token",
  "/settings/shares": "link",
  "/settings/sources": "copystorm",
  "/settings/tokens": "benchmark",
  "/settings/users": "admin@example.com",
  "/tables/grid": "/jobs/copystorm/",
};

const SHARED_PAGES = { "/": "finance.copyStorm", "/jobs": "finance.copyStorm", "/tables": "Account" };

export const OTHER_CASES: RequestCase[] = [
  ...Object.entries(PLAIN_ROUTES).map(([path, text]) => ({ name: path, draw: () => ({ path, check: holds(text) }) })),
  ...Object.entries(SHARED_PAGES).map(
    ([path, text]): RequestCase => ({
      name: `/share/TOKEN of ${path}`,
      async draw({ served }): Promise<Draw> {
        const body = JSON.stringify({ path, expiresIn: "1h" });
        const made = await fetch(`${served.url}/api/v1/shares`, { method: "POST", headers: served.withToken, body });
        return { path: new URL((await made.json()).url).pathname, check: holds(text) };
      },
    }),
  ),
];
