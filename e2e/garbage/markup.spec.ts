import { expect } from "@playwright/test";
import { ADMIN, install } from "@/e2e/support/installation";
import { publish, signedInClient } from "@/e2e/support/marked-test";
import { visit } from "@/e2e/support/page";
import { signIn, test } from "@/e2e/support/test";
import type { TestDatabase } from "@/testing/database";
import { fillMarkedLogs } from "@/testing/marked-logs";

const MARKUP = `"'></script><x-y>`;

/** Every text column of every log table ends in markup. */
async function fillWithMarkup(sql: TestDatabase["sql"]) {
  await fillMarkedLogs(sql);
  const columns = await sql`
    select table_name, column_name from information_schema.columns
    where table_schema = 'public' and data_type in ('text', 'character varying', 'character')`;
  for (const { table_name: table, column_name: column } of columns) {
    await sql`alter table ${sql(table)} alter ${sql(column)} type text`;
    await sql`update ${sql(table)} set ${sql(column)} = concat(${sql(column)}, ${MARKUP}::text)`;
  }
}

test("markup in every log column stays text on every page", async ({ page }) => {
  test.setTimeout(600_000);
  const stormlog = await install(fillWithMarkup);
  try {
    const admin = await signedInClient(stormlog.url, ADMIN.email);
    const first = async (list: string) => (await (await admin.get(`/api/v1/${list}`)).json()).items[0];
    const [group, change] = [await first("exception-groups"), await first("schema-changes")];
    const shared = await publish(admin, "/jobs/copystorm/60", { includeText: true });
    const routes = [
      ...[
        "/",
        "/jobs",
        "/medic",
        "/tables",
        "/tables/grid",
        "/exceptions",
        "/exceptions/occurrences",
        "/schema-changes",
        "/field-history",
      ],
      ...["/jobs/copystorm/60", "/jobs/compare?a=copystorm/59&b=copystorm/60", "/medic/copystorm/1"],
      `/tables/copystorm/${encodeURIComponent(`Account${MARKUP}`)}`,
      `/exceptions/${group.id}`,
      `/schema-changes/copystorm/${change.id}`,
      new URL(shared.url).pathname,
    ];
    await signIn(page, stormlog.url);
    for (const route of routes) {
      await visit(page, stormlog.url + route);
      await expect.soft(page.getByRole("main"), route).toContainText(MARKUP);
      await expect(page.locator("x-y"), route).toHaveCount(0);
    }
    await page.goto("about:blank");
  } finally {
    await stormlog.remove();
  }
});
