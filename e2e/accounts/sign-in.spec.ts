import { expect, type Page } from "@playwright/test";
import { ADMIN, install } from "@/e2e/support/installation";
import { publish, signedInClient, test } from "@/e2e/support/marked-test";
import { visit } from "@/e2e/support/page";
import { expectAccessible, signIn } from "@/e2e/support/test";
import { startServer } from "@/testing/command";
import { freePort } from "@/testing/free-port";
import { startHttpsProxy } from "@/testing/stand-ins/https-proxy";

async function submit(page: Page, password: string, button = "Sign in") {
  await page.getByLabel("Email").fill(ADMIN.email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: button, exact: true }).click();
}

test("signing in returns to the page that was asked for, and signing out ends the cookie", async ({
  page,
  request,
}) => {
  await visit(page, "/jobs?status=ok");
  await expectAccessible(page);
  await submit(page, "a wrong password");
  await expect(page.getByText("the password is wrong")).toBeVisible();
  await submit(page, ADMIN.password);
  await expect(page).toHaveURL("/jobs?status=ok");

  const cookie = (await page.context().cookies()).find(({ name }) => name === "stormlog.session-token");
  expect(cookie).toMatchObject({ httpOnly: true, sameSite: "Lax" });
  const statusOfCopy = async () =>
    (await request.get("/api/v1/jobs", { headers: { cookie: `${cookie?.name}=${cookie?.value}` } })).status();
  expect(await statusOfCopy()).toBe(200);
  await page.getByRole("button", { name: ADMIN.email }).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page).toHaveURL("/login");
  expect(await statusOfCopy()).toBe(401);
});

test("signing in never leads to another site", async ({ page, stormlog }) => {
  await page.goto(`/login?next=//127.0.0.1:${await freePort()}/jobs`);
  await submit(page, ADMIN.password);
  await expect(page).toHaveURL(`${stormlog.url}/`);
});

test("signing in works at localhost too", async ({ stormlog }) => {
  const origin = stormlog.url.replace("127.0.0.1", "localhost");
  const { url } = await publish(await signedInClient(origin, ADMIN.email), "/");
  expect(url).toContain(`${origin}/share/`);
});

test("a change made with the browser's cookie must come from Stormlog's own pages", async ({ admin }) => {
  const response = await admin.post("/api/v1/shares", {
    data: { path: "/" },
    headers: { origin: "https://example.com" },
  });
  expect(response.status()).toBe(403);
});

test("every answer has the security headers, and a page's scripts a fresh nonce", async ({ request }) => {
  const nonces = new Set();
  for (const path of ["/login", "/no-such-page", "/share/unknown", "/api/health"]) {
    const response = await request.get(path);
    expect(response.headers()).toMatchObject({ "x-content-type-options": "nosniff", "x-frame-options": "DENY" });
    const policy = response.headers()["content-security-policy"];
    const nonce = /script-src 'self' 'nonce-([^']+)' 'strict-dynamic';/.exec(policy)?.[1];
    const scripts = (await response.text()).match(/<script[^>]*>/g) ?? [];
    expect(scripts.filter((script) => !script.includes(`nonce="${nonce}"`))).toEqual([]);
    nonces.add(nonce);
  }
  expect(nonces.size).toBe(4);
});

test("with no admin in the environment, the first start prints a link that works once", async ({ page }) => {
  const fresh = await install(async () => {}, { STORMLOG_ADMIN_EMAIL: "", STORMLOG_ADMIN_PASSWORD: "" });
  try {
    await expect.poll(() => fresh.server.output.stdout).toContain("/set-up/");
    const link = /first admin at (\S+)/.exec(fresh.server.output.stdout)?.[1] ?? "";
    await page.goto(fresh.url);
    await expect(page.getByText("Nobody can sign in yet")).toBeVisible();
    await page.goto(link);
    await submit(page, ADMIN.password, "Create account");
    await expect(page.getByRole("link", { name: "Retention" })).toBeVisible();
    await page.goto(link);
    await expect(page.getByText("This link no longer works")).toBeVisible();
  } finally {
    await fresh.remove();
  }
});

test("behind an HTTPS proxy that hides the host, AUTH_URL is enough", async ({ browser, stormlog }) => {
  const port = await freePort();
  const proxy = await startHttpsProxy(port);
  const server = await startServer({ ...stormlog.env, AUTH_URL: proxy.url }, port);
  const page = await browser.newPage({ ignoreHTTPSErrors: true });
  try {
    await signIn(page, proxy.url);
    const response = await visit(page, `${proxy.url}/jobs`);
    expect(response?.headers()["strict-transport-security"]).toContain("max-age");
    const cookies = await page.context().cookies();
    expect(cookies).toContainEqual(expect.objectContaining({ name: "__Host-stormlog.session-token", secure: true }));
    await page.getByRole("button", { name: "Share" }).click();
    await page.getByRole("button", { name: "Create link" }).click();
    expect(await page.getByLabel("Public link").inputValue()).toContain(`${proxy.url}/share/`);
  } finally {
    await page.close();
    proxy.close();
    await server.stop();
  }
});
