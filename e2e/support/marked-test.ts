import { type APIRequestContext, expect, request } from "@playwright/test";
import { runStormlog } from "@/testing/command";
import { fillMarkedLogs } from "@/testing/marked-logs";
import { ADMIN, type Installation, install } from "./installation";
import { test as base } from "./test";

/** An HTTP client with a sign-in, made through next-auth's own endpoints. */
export async function signedInClient(baseURL: string, email: string) {
  const client = await request.newContext({ baseURL, extraHTTPHeaders: { origin: baseURL } });
  const { csrfToken } = await (await client.get("/api/auth/csrf")).json();
  const form = { csrfToken, email, password: ADMIN.password };
  await client.post("/api/auth/callback/credentials", { form, maxRedirects: 0 });
  expect((await (await client.get("/api/auth/session")).json())?.user.email).toBe(email);
  return client;
}

export async function addUser({ env }: Installation, email: string, role: string) {
  const added = await runStormlog(["user", "add", email, "--role", role, "--password-stdin"], env, ADMIN.password);
  expect(added.stderr).toBe("");
  return { email, password: ADMIN.password };
}

export async function publish(admin: APIRequestContext, path: string, choices = {}) {
  const response = await admin.post("/api/v1/shares", { data: { path, ...choices } });
  expect(response.status(), `${path}: ${await response.text()}`).toBe(201);
  return (await response.json()) as { id: number; url: string };
}

/** A stranger's browser, and an admin's HTTP client, on a shared installation with the logs of `fillMarkedLogs`. */
export const test = base.extend<object, { stormlog: Installation; admin: APIRequestContext }>({
  stormlog: [
    async ({ playwright: _ }, use) => {
      const stormlog = await install(fillMarkedLogs);
      await use(stormlog);
      await stormlog.remove();
    },
    { scope: "worker", timeout: 300_000 },
  ],
  admin: [async ({ stormlog }, use) => use(await signedInClient(stormlog.url, ADMIN.email)), { scope: "worker" }],
  baseURL: ({ stormlog }, use) => use(stormlog.url),
});
