import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { runStormlog, startServer } from "@/testing/command";
import { createCopyStormDatabase, createDatabase, type TestDatabase } from "@/testing/database";

export const ADMIN = { email: "admin@example.com", password: "a long test password" };

export type Installation = Awaited<ReturnType<typeof install>>;

/** A running Stormlog with its first admin, on a CopyStorm database that `fill` has filled, indexed. */
export async function install(fill: (sql: TestDatabase["sql"]) => Promise<unknown>, extraEnv = {}) {
  const [copystorm, store] = await Promise.all([createCopyStormDatabase(), createDatabase()]);
  await fill(copystorm.sql);
  const env = {
    COPYSTORM_DATABASE_URL: copystorm.url,
    DATABASE_URL: store.url,
    STORMLOG_DATA_DIR: mkdtempSync(path.join(tmpdir(), "stormlog-")),
    STORMLOG_ADMIN_EMAIL: ADMIN.email,
    STORMLOG_ADMIN_PASSWORD: ADMIN.password,
    TZ: "Pacific/Chatham",
    ...extraEnv,
  };
  const run = (...args: string[]) => runStormlog(args, env);
  const synced = await run("sync");
  if (synced.code !== 0) throw new Error(synced.stderr);
  const server = await startServer(env);

  return {
    url: server.url,
    env,
    server,
    /** Plain SQL on the CopyStorm database. */
    sql: copystorm.sql,
    /** Plain SQL on Stormlog's own. */
    storeSql: store.sql,
    run,
    async remove() {
      await server.stop();
      await Promise.all([copystorm.drop(), store.drop()]);
      rmSync(env.STORMLOG_DATA_DIR, { recursive: true });
    },
  };
}
