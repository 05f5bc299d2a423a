import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ADMIN } from "@/e2e/support/installation";
import { test as base } from "@/e2e/support/test";
import { startServer } from "@/testing/command";
import { createCopyStormDatabase, createDatabase, type TestDatabase } from "@/testing/database";
import { fillHistory } from "@/testing/purge/history";

export const PATIENTLY = { timeout: 180_000, intervals: [250] };

interface Fixtures {
  /** Runs when the test has ended, the last one first. */
  afterwards: (tidyUp: () => unknown) => void;
  /** The logs of `fillHistory`. */
  copystorm: TestDatabase;
  store: TestDatabase;
  /** For the embedded database, until DATABASE_URL is set. */
  env: Record<string, string>;
  serve: typeof startServer;
}

export const test = base.extend<Fixtures>({
  afterwards: async ({ playwright: _ }, use, info) => {
    info.setTimeout(600_000);
    const steps = [];
    await use((step) => steps.unshift(step));
    for (const step of steps) await step();
  },
  copystorm: async ({ afterwards }, use) => {
    const database = await createCopyStormDatabase();
    afterwards(database.drop);
    await fillHistory(database.sql);
    await use(database);
  },
  store: async ({ afterwards }, use) => {
    const database = await createDatabase();
    afterwards(database.drop);
    await use(database);
  },
  env: async ({ afterwards, copystorm }, use) => {
    const folder = mkdtempSync(path.join(tmpdir(), "stormlog-"));
    afterwards(() => rmSync(folder, { recursive: true }));
    await use({
      COPYSTORM_DATABASE_URL: copystorm.url,
      DATABASE_URL: "",
      STORMLOG_DATA_DIR: folder,
      STORMLOG_ADMIN_EMAIL: ADMIN.email,
      STORMLOG_ADMIN_PASSWORD: ADMIN.password,
    });
  },
  serve: ({ afterwards }, use) =>
    use(async (env, port) => {
      const server = await startServer(env, port);
      afterwards(() => server.stop("SIGKILL"));
      return server;
    }),
});
