// These read only Stormlog's own state, so each is checked against what the benchmark itself put there.
import assert from "node:assert";
import type { RequestCase } from "@/bench/harness/requests";
import { ADMIN, SIGN_IN_PATH, signInRequest } from "@/bench/harness/site";
import { holds, plainCase } from "./draws";

const PLAIN_ROUTES = {
  "/api/auth/csrf": "csrfToken",
  "/api/health": "ok",
  "/api/v1/alert-deliveries": '"items":[]',
  "/api/v1/audit": ADMIN.email,
  "/api/v1/openapi.json": "/api/v1/jobs",
  "/api/v1/sources": '"name":"copystorm"',
  "/api/v1/tokens": "benchmark",
  "/api/v1/users": ADMIN.email,
  "/settings/account": ADMIN.email,
  "/settings/alerts": "webhook",
  "/settings/audit": ADMIN.email,
  "/settings/sources": "/settings/sources/copystorm",
  "/settings/sources/copystorm": "All seven logging tables",
  "/settings/tokens": "benchmark",
  "/settings/users": ADMIN.email,
};

export const SETTINGS_CASES: RequestCase[] = [
  {
    name: `POST ${SIGN_IN_PATH}`,
    draw: async ({ served }) => ({
      path: SIGN_IN_PATH,
      request: { ...(await signInRequest(served.url)), status: 302 },
      check: (location) => assert.doesNotMatch(location, /error/),
    }),
  },
  { name: "/login", draw: () => ({ path: "/login", request: { headers: {} }, check: holds("Sign in") }) },
  { name: "/settings", draw: () => ({ path: "/settings", request: { status: 307 }, check: holds("/settings/") }) },
  ...Object.entries(PLAIN_ROUTES).map(plainCase),
];
