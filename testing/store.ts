import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll } from "vitest";
import { disconnectAll } from "@/db/connection";
import { sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import type { Member } from "@/lib/access";
import { seal } from "@/lib/sealed";
import { indexSource } from "@/services/indexer/index-source";
import { startUp } from "@/services/start-up";
import { createCopyStormDatabase, createDatabase, type TestDatabase } from "./database";

export const ADMIN: Member = { kind: "member", id: null, name: "admin@example.com", role: "admin" };
export const VIEWER: Member = { kind: "member", id: null, name: "viewer@example.com", role: "viewer" };
export const NEVER = new AbortController().signal;

const databases: TestDatabase[] = [];

/** Gives the test file a migrated Stormlog database and a data directory. Commands that it runs inherit both. */
export function setUpStore({ embedded = false, env = {} } = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), "stormlog-"));
  beforeAll(async () => {
    if (!embedded) databases.push(await createDatabase());
    const DATABASE_URL = databases[0]?.url ?? "";
    Object.assign(
      process.env,
      { DATABASE_URL, COPYSTORM_DATABASE_URL: "", STORMLOG_DATA_DIR: folder, STORMLOG_LOG_LEVEL: "error" },
      env,
    );
    await startUp();
  });
  afterAll(async () => {
    await disconnectAll();
    for (const database of databases) await database.drop();
    rmSync(folder, { recursive: true, force: true });
  });
}

/** A source on a new database with CopyStorm's tables, empty. Fill it through `sql`. */
export async function addCopyStormSource({
  name = `source-${databases.length}`,
  timeZone = "UTC",
  settings = {},
} = {}) {
  const database = await createCopyStormDatabase();
  databases.push(database);
  const [source] = await store()
    .insert(sources)
    .values({
      name,
      kind: "copystorm",
      origin: "settings",
      timeZone,
      settings,
      sealedSecrets: seal({ url: database.url }),
    })
    .returning();
  return { source, sql: database.sql, url: database.url, index: () => indexSource(source, { thorough: true }, NEVER) };
}
