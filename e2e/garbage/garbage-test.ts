import { writeFileSync } from "node:fs";
import path from "node:path";
import { type APIRequestContext, expect } from "@playwright/test";
import { ADMIN, type Installation, install } from "@/e2e/support/installation";
import { publish, signedInClient } from "@/e2e/support/marked-test";
import { test as base } from "@/e2e/support/test";
import { fillMarkedLogs } from "@/testing/marked-logs";

export const LOAD_ID = "750000000000001";

/** Background work rightly complains of a source that garbage has pointed at nothing. */
const EXPECTED_LINE = /"level":"warn"|"source":"added"|"task":"index"/;

async function installWithLoad() {
  const stormlog = await install(fillMarkedLogs);
  const file = path.join(stormlog.env.STORMLOG_DATA_DIR, "load.csv");
  writeFileSync(file, `"${LOAD_ID}","751000000000001","001000000000001AAA","Success"\n`);
  expect(await stormlog.run("import", "salesforce-bulk", file, "--source", "org")).toMatchObject({ code: 0 });
  return stormlog;
}

async function findExamples(stormlog: Installation, admin: APIRequestContext) {
  const first = async (list: string) => (await (await admin.get(`/api/v1/${list}`)).json()).items[0];
  const preview = await stormlog.run("purge", "--older-than", "1d", "--json");
  return {
    group: (await first("exception-groups")).id,
    change: (await first("schema-changes")).id,
    configId: (await first("jobs?source=copystorm")).configId,
    purge: JSON.parse(preview.stdout).id,
    token: (await publish(admin, "/jobs")).url.split("/").at(-1),
  };
}

export type Examples = Awaited<ReturnType<typeof findExamples>>;

/** An installation to throw garbage at, and the ids of things in it. A test fails if the server logs an error. */
export const test = base.extend<
  { quietLog: undefined },
  { target: Installation; admin: APIRequestContext; examples: Examples }
>({
  target: [
    async ({ playwright: _ }, use) => {
      const stormlog = await installWithLoad();
      await use(stormlog);
      await stormlog.remove();
    },
    { scope: "worker", timeout: 300_000 },
  ],
  admin: [async ({ target }, use) => use(await signedInClient(target.url, ADMIN.email)), { scope: "worker" }],
  examples: [async ({ target, admin }, use) => use(await findExamples(target, admin)), { scope: "worker" }],
  quietLog: [
    async ({ target }, use, info) => {
      info.setTimeout(900_000);
      target.server.output.stderr = "";
      await use(undefined);
      const errors = target.server.output.stderr.split("\n").filter((line) => line && !EXPECTED_LINE.test(line));
      expect([...new Set(errors.map((line) => line.replace(/"time":"[^"]*"/, "").slice(0, 400)))]).toEqual([]);
    },
    { auto: true },
  ],
});
