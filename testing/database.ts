import { randomBytes } from "node:crypto";
import postgres from "postgres";
import { createCopyStormTables } from "@/services/demo/create-tables";

export type TestDatabase = Awaited<ReturnType<typeof createDatabase>>;

function connectTo(url: string) {
  return postgres(url, { max: 2, idle_timeout: 2, onnotice: () => {}, connection: { TimeZone: "UTC", jit: "off" } });
}

/** An empty database of its own, with a plain client in UTC for filling it and for working out expected values. */
export async function createDatabase(serverUrl = process.env.STORMLOG_TEST_POSTGRES_URL ?? "") {
  const name = `test_${randomBytes(6).toString("hex")}`;
  const server = connectTo(serverUrl);
  await server`create database ${server(name)}`;
  const url = new URL(`/${name}`, serverUrl).href;
  const sql = connectTo(url);
  return {
    name,
    url,
    sql,
    async drop() {
      await sql.end({ timeout: 1 });
      await server`drop database if exists ${server(name)} with (force)`;
      await server.end();
    },
  };
}

/** A database with CopyStorm's seven tables, empty. */
export async function createCopyStormDatabase(serverUrl?: string) {
  const database = await createDatabase(serverUrl);
  await createCopyStormTables(database.sql);
  return database;
}
