import type { Page } from "@playwright/test";

/** Opens a page and waits until it listens: Next adds its route announcer in the first round of effects. */
export async function visit(page: Page, path: string) {
  const response = await page.goto(path);
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
  return response;
}

/** The cells under a table's header, top to bottom. */
export function column(page: Page, table: string, header: string) {
  return page.getByRole("table", { name: table, exact: true }).evaluate((element: HTMLTableElement, name) => {
    const [head, ...rows] = element.rows;
    const index = [...head.cells].findIndex((cell) => cell.textContent === name);
    return rows.map((row) => row.cells[index]?.textContent);
  }, header);
}

export function definition(page: Page, term: string) {
  return page.locator("section", { hasText: "Details" }).locator(`dt:text-is("${term}") + dd`);
}

export function setVisibility(page: Page, state: DocumentVisibilityState) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, state);
}
