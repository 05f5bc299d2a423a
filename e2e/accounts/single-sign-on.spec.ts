import { expect, type Page } from "@playwright/test";
import { type Installation, install } from "@/e2e/support/installation";
import { test } from "@/e2e/support/test";
import { freePort } from "@/testing/free-port";
import { CLIENT, startIdentityProvider } from "@/testing/stand-ins/identity-provider";

let stormlog: Installation;
let provider: Awaited<ReturnType<typeof startIdentityProvider>>;

const atLocalhost = () => stormlog.url.replace("127.0.0.1", "localhost");

test.beforeAll(async () => {
  const issuer = `http://127.0.0.1:${await freePort()}`;
  stormlog = await install(async () => {}, {
    AUTH_OIDC_ISSUER: issuer,
    AUTH_OIDC_ID: CLIENT.id,
    AUTH_OIDC_SECRET: CLIENT.secret,
    AUTH_OIDC_NAME: "Example ID",
    AUTH_OIDC_ALLOWED_DOMAINS: "example.org",
  });
  const callbacks = [stormlog.url, atLocalhost()].map((origin) => `${origin}/api/auth/callback/oidc`);
  provider = await startIdentityProvider(issuer, callbacks);
  await stormlog.run("user", "add", "invited@example.com", "--role", "admin");
});

test.afterAll(async () => {
  provider.close();
  await stormlog.remove();
});

async function signOn(page: Page, email: string, { verified = true } = {}) {
  Object.assign(provider.person, { email, verified });
  await page.goto(`${stormlog.url}/settings/account`);
  await page.getByRole("link", { name: "Continue with Example ID" }).click();
}

test("an invited person gets the invited role, and returns to the page that was asked for", async ({ page }) => {
  await signOn(page, "invited@example.com");
  await expect(page).toHaveURL(`${stormlog.url}/settings/account`);
  await expect(page.getByRole("definition")).toHaveText(["invited@example.com", "Admin", "Single sign-on"]);
});

test("somebody of an allowed domain becomes a viewer, at whichever address they typed", async ({ request }) => {
  Object.assign(provider.person, { email: "staff@example.org", verified: true });
  const arrival = await request.get(`${atLocalhost()}/login/sso?next=/jobs`);
  expect(arrival.url()).toBe(`${atLocalhost()}/jobs`);
  expect((await request.get(`${atLocalhost()}/api/v1/audit`)).status()).toBe(403);
});

for (const [email, verified, reason] of [
  ["stranger@example.com", true, "has not been invited"],
  ["admin@example.com", false, "did not confirm"],
] as const) {
  test(`${email} is refused: ${reason}`, async ({ page }) => {
    await signOn(page, email, { verified });
    await expect(page.getByText(reason)).toBeVisible();
    expect((await page.request.get(`${stormlog.url}/api/v1/jobs`)).status()).toBe(401);
  });
}

test("an answer that this browser never asked for signs nobody in", async ({ page }) => {
  await page.goto(`${stormlog.url}/api/auth/callback/oidc?code=made-up&state=made-up`);
  await expect(page.getByText("The sign-in did not complete")).toBeVisible();
});
