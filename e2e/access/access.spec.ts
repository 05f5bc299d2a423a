import { type APIRequestContext, type APIResponse, expect, request } from "@playwright/test";
import { type Installation, install } from "@/e2e/support/installation";
import { addUser, publish, signedInClient } from "@/e2e/support/marked-test";
import { test } from "@/e2e/support/test";
import { fillMarkedLogs } from "@/testing/marked-logs";
import { readBuiltActions, readSurface } from "./surface";
import { ACTIONS, type Gate, PAGES, ROUTES } from "./table";

type Outcome = "let in" | "asked to sign in" | "forbidden";

interface Caller {
  name: string;
  /** Of a valid sign-in or token. */
  role?: "viewer" | "admin";
  client: APIRequestContext;
  /** Pages and actions take no API token. */
  hasToken?: boolean;
}

// Has the router believe that it holds the layouts already, so that each page must check for itself.
const INSIDE_LAYOUT = ["", { children: ["(app)", { children: ["elsewhere", { children: ["__PAGE__", {}] }] }] }];

let stormlog: Installation;
let callers: Caller[];

async function callersOf(name: string, role: "viewer" | "admin"): Promise<Caller[]> {
  const { email } = await addUser(stormlog, `the-${name}@example.com`, role);
  const token = (await stormlog.run("token", "create", "test", "--user", email)).stdout.trim();
  return [
    { name, role, client: await signedInClient(stormlog.url, email) },
    { name: `${name}'s token`, role, client: await clientWith({ authorization: `Bearer ${token}` }), hasToken: true },
  ];
}

function clientWith(headers: Record<string, string>) {
  return request.newContext({ baseURL: stormlog.url, extraHTTPHeaders: { origin: stormlog.url, ...headers } });
}

function expected(gate: Gate, role: Caller["role"]): Outcome {
  if (gate === "anybody") return "let in";
  if (!role) return "asked to sign in";
  return gate === "admin" && role !== "admin" ? "forbidden" : "let in";
}

async function outcomeOf(response: APIResponse) {
  const [status, body] = [response.status(), await response.text()];
  const target = response.headers().location ?? response.headers()["x-action-redirect"] ?? "";
  if (status === 401 || target.startsWith("/login") || body.includes("NEXT_REDIRECT;replace;/login"))
    return "asked to sign in";
  if (status === 403 || /Only an admin may do this|NEXT_HTTP_ERROR_FALLBACK;403/.test(body)) return "forbidden";
  return status < 500 && !body.includes("Something went wrong in Stormlog") ? "let in" : `failed with ${status}`;
}

function addressOf(route: string) {
  const examples: Record<string, string> = { source: "copystorm", stream: "jobs", name: "Account", nextauth: "csrf" };
  return route.replace(/\[\.*(\w+)\]/g, (_, name) => examples[name] ?? "60");
}

test("the table lists every page, route and server action", () => {
  const { pages, routes, actions } = readSurface();
  const advice = Object.entries({
    PAGES: [pages, PAGES],
    ROUTES: [routes, ROUTES],
    ACTIONS: [actions, ACTIONS],
  } as const).flatMap(([table, [found, listed]]) => [
    ...found.filter((name) => !(name in listed)).map((name) => `Add to ${table}: "${name}": "viewer" or "admin",`),
    ...Object.keys(listed)
      .filter((name) => !found.includes(name))
      .map((name) => `Remove from ${table}: "${name}"`),
  ]);
  expect(advice, "Edit e2e/access/table.ts").toEqual([]);
});

test.describe("each caller gets what the table says", () => {
  test.describe.configure({ timeout: 600_000 });

  test.beforeAll(async () => {
    test.setTimeout(300_000);
    stormlog = await install(fillMarkedLogs);
    // With its name taken, the action that adds the demo is let in but builds nothing.
    await stormlog.storeSql`insert into stormlog.sources (name, kind, origin) values ('demo', 'pega', 'settings')`;
    const [viewers, admins] = [await callersOf("viewer", "viewer"), await callersOf("admin", "admin")];
    // Disabled behind Stormlog's back, so that the sign-in and the token are still stored.
    const disabled = (await callersOf("disabled", "admin")).map((caller) => ({ ...caller, role: undefined }));
    await stormlog.storeSql`update stormlog.users set disabled_at = now() where email = 'the-disabled@example.com'`;
    const { url } = await publish(admins[0].client, "/jobs", { includeText: true });
    const token = url.split("/").at(-1);
    const visitor = await clientWith({
      referer: url,
      authorization: `Bearer ${token}`,
      cookie: `stormlog.session-token=${token}`,
    });
    const strangers = [
      { name: "stranger", client: await clientWith({}) },
      { name: "link visitor", client: visitor },
    ];
    callers = [...strangers, ...disabled, ...viewers, ...admins];
  });

  test.afterAll(() => stormlog.remove());

  test("from a page, whether it is loaded or navigated to", async () => {
    const navigation = { rsc: "1", "next-router-state-tree": encodeURIComponent(JSON.stringify(INSIDE_LAYOUT)) };
    for (const [route, gate] of Object.entries(PAGES)) {
      for (const { name, role, client, hasToken } of callers) {
        const outcome = expected(gate, hasToken ? undefined : role);
        const loaded = await client.get(addressOf(route), { maxRedirects: 0 });
        expect.soft(await outcomeOf(loaded), `${name} loads ${route}`).toBe(outcome);
        if (hasToken || gate === "anybody") continue;
        const navigated = await client.get(addressOf(route), { headers: navigation });
        expect(await navigated.text()).not.toContain("Skip to content");
        expect.soft(await outcomeOf(navigated), `${name} navigates to ${route}`).toBe(outcome);
      }
    }
  });

  test("from a route", async () => {
    for (const [entry, gate] of Object.entries(ROUTES)) {
      const [method, route] = entry.split(" ");
      for (const { name, role, client } of callers) {
        const response = await client.fetch(addressOf(route), { method, maxRedirects: 0 });
        expect.soft(await outcomeOf(response), `${name}: ${entry}`).toBe(expected(gate, role));
      }
    }
  });

  test("from a server action", async () => {
    const built = readBuiltActions();
    // This also finds an action that is declared inside a component.
    expect(built.map(({ name }) => name).filter((name) => !(name in ACTIONS))).toEqual([]);
    const signOutLast = built.toSorted(
      (a, b) => Number(a.name === "signOutAction") - Number(b.name === "signOutAction"),
    );
    for (const { id, name: action, route } of signOutLast) {
      for (const { name, role, client } of callers.filter(({ hasToken }) => !hasToken)) {
        // React's encoding of one argument, an empty form.
        const call = { headers: { "next-action": id }, multipart: { 0: '["$K1"]' }, maxRedirects: 0 };
        const response = await client.post(addressOf(route), call);
        expect(response.headers()["x-nextjs-action-not-found"]).toBeUndefined();
        // Signing out sends everybody to the sign-in page.
        const outcome = action === "signOutAction" ? "asked to sign in" : expected(ACTIONS[action], role);
        expect.soft(await outcomeOf(response), `${name} calls ${action}`).toBe(outcome);
      }
    }
  });
});
