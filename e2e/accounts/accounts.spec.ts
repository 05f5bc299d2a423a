import { expect, type Page } from "@playwright/test";
import { ADMIN } from "@/e2e/support/installation";
import { addUser, signedInClient, test } from "@/e2e/support/marked-test";
import { visit } from "@/e2e/support/page";
import { expectAccessible, signIn } from "@/e2e/support/test";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test("an admin invites a viewer, promotes and disables them, and finds it in the audit log", async ({
  page,
  browser,
  stormlog,
}) => {
  const email = "invited@example.com";
  await signIn(page, stormlog.url);
  await visit(page, "/settings/users");
  await button(page, "Invite").click();
  await page.getByLabel("Email").fill(email);
  await button(page, "Create invitation").click();
  const link = await page.getByLabel("One-time link").inputValue();
  await expect(page.getByText("Only this machine can open the link")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  const guest = await browser.newPage();
  await guest.goto(link);
  await guest.getByLabel("Password").fill("chosen by the guest");
  await button(guest, "Save and sign in").click();
  await expect(guest.getByRole("heading", { name: "Overview" })).toBeVisible();
  const statusOfAudit = async () => (await guest.goto(`${stormlog.url}/settings/audit`))?.status();
  expect(await statusOfAudit()).toBe(403);
  await guest.goto(link);
  await expect(guest.getByText("This link no longer works")).toBeVisible();

  const row = page.getByRole("row", { name: email });
  await row.getByRole("button", { name: "Change role" }).click();
  await page.getByLabel("Role", { exact: true }).selectOption("admin");
  await button(page, "Save").click();
  await expect(row.getByRole("cell", { name: "Admin", exact: true })).toBeVisible();
  expect(await statusOfAudit()).toBe(200);

  await row.getByRole("button", { name: "Disable" }).click();
  await button(page, "Disable account").click();
  await expect(row.getByText("Disabled")).toBeVisible();
  await guest.reload();
  await expect(guest).toHaveURL(/\/login/);
  await guest.close();

  await visit(page, "/settings/audit");
  await page.getByLabel("Search the audit log").fill(email);
  await expect(page.locator("tbody code")).toHaveText([
    "user.disable",
    "user.change-role",
    "sign-in",
    "user.choose-password",
    "user.add",
  ]);
  await expectAccessible(page);
});

test("a new password keeps this browser signed in, and no other", async ({ page, stormlog }) => {
  const person = await addUser(stormlog, "mover@example.com", "viewer");
  const elsewhere = await signedInClient(stormlog.url, person.email);
  await signIn(page, stormlog.url, person);
  await visit(page, "/settings/account");
  await page.getByLabel("Current password").fill(person.password);
  await page.getByLabel("New password").fill("a newer password");
  await button(page, "Change password").click();
  await expect(page.getByText("Your password has been changed.")).toBeVisible();
  expect((await page.request.get("/api/v1/jobs")).status()).toBe(200);
  expect((await elsewhere.get("/api/v1/jobs")).status()).toBe(401);
});

test("an API token is shown once, and works until it is revoked", async ({ page, request, stormlog }) => {
  await signIn(page, stormlog.url);
  await visit(page, "/settings/tokens");
  await button(page, "New token").click();
  await page.getByLabel("Name").fill("Dashboard");
  await button(page, "Create token").click();
  const token = await page.getByLabel("Token", { exact: true }).inputValue();
  const statusOf = async (path: string) =>
    (await request.get(path, { headers: { authorization: `Bearer ${token}` } })).status();
  expect([await statusOf("/api/v1/jobs"), await statusOf("/api/v1/audit")]).toEqual([200, 403]);

  await visit(page, "/settings/tokens");
  expect(await page.content()).not.toContain(token);
  const row = page.getByRole("row", { name: `Dashboard ${ADMIN.email}` });
  await row.getByRole("button", { name: "Revoke" }).click();
  await button(page, "Revoke token").click();
  await expect(row).toBeHidden();
  expect(await statusOf("/api/v1/jobs")).toBe(401);
});

test("a saved view stands in the sidebar and restores its filters", async ({ page, stormlog }) => {
  await signIn(page, stormlog.url);
  await visit(page, "/jobs?status=exceptions&from=now-7d");
  await button(page, "Save view").click();
  await page.getByLabel("Name").fill("Trouble");
  await button(page, "Save").click();
  const saved = page.getByRole("link", { name: "Trouble" });
  await expect(saved).toHaveAttribute("aria-current", "page");

  await visit(page, "/tables");
  await saved.click();
  await expect(page).toHaveURL("/jobs?status=exceptions&from=now-7d");
  await expectAccessible(page);
  await button(page, "Remove Trouble").click();
  await button(page, "Remove view").click();
  await expect(saved).toBeHidden();
});
