import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { advance } from "@/services/demo/advance";
import { demoStory } from "@/services/demo/stories/demo-story";
import { ADMIN, type Installation, install } from "./installation";

export async function signIn(page: Page, url: string, { email, password } = ADMIN) {
  await page.goto(`${url}/login`);
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in", exact: true }).click();
  await page.waitForURL((address) => address.pathname !== "/login");
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
}

/** Fails a test whose page logs an error, such as a hydration mismatch or a blocked script. */
export const test = base.extend<{ toleratedError: string | null }>({
  toleratedError: [null, { option: true }],
  page: async ({ page, toleratedError }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      // Answers such as 404 are for the test itself to judge.
      if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
        errors.push(message.text());
    });
    await use(page);
    expect(errors.filter((error) => !toleratedError || !error.includes(toleratedError))).toEqual([]);
  },
});

type SignedIn = Installation & { cookies: Awaited<ReturnType<ReturnType<Page["context"]>["cookies"]>> };

/** Tests that are signed in as the admin of one installation, which they share. */
export function signedInTest(start: () => Promise<Installation>) {
  return test.extend<object, { stormlog: SignedIn }>({
    stormlog: [
      async ({ browser }, use) => {
        const stormlog = await start();
        const page = await browser.newPage();
        await signIn(page, stormlog.url);
        const cookies = await page.context().cookies();
        await page.close();
        await use({ ...stormlog, cookies });
        await stormlog.remove();
      },
      { scope: "worker", timeout: 300_000 },
    ],
    baseURL: ({ stormlog }, use) => use(stormlog.url),
    storageState: ({ stormlog }, use) => use({ cookies: stormlog.cookies, origins: [] }),
  });
}

/** The source `copystorm` holds the demo's story. Leave its logs as they are. */
export const storyTest = signedInTest(() => install((sql) => advance(sql, demoStory(new Date()), new Date())));
