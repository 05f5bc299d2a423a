import { readMigrationFiles } from "drizzle-orm/migrator";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { createDatabase, type TestDatabase } from "@/testing/database";
import { connect, disconnectAll } from "./connection";
import { migrate } from "./migrate";
import { migrateStore } from "./store";

vi.mock("drizzle-orm/migrator", { spy: true });

let database: TestDatabase;
const open = (name: string) => connect(name, { url: database.url, timeZone: "UTC", poolSize: 1, statementSeconds: 60 });

beforeEach(async () => {
  database = await createDatabase();
});
afterEach(() => disconnectAll().then(database.drop));

it("applies each migration once when processes start together, and only in its own schema", async () => {
  await Promise.all(["a", "b", "c"].map((name) => migrate(open(name))));
  expect(await database.sql`select hash from stormlog.migrations group by hash having count(*) > 1`).toHaveLength(0);
  const schemas = await database.sql`select distinct schemaname from pg_stat_user_tables`;
  expect(schemas.map((row) => row.schemaname)).toEqual(["stormlog"]);
});

it("refuses a database from a newer release", async () => {
  await migrate(open("a"));
  await database.sql`insert into stormlog.migrations (hash) values ('from the future')`;
  await expect(migrate(open("a"))).rejects.toThrow("newer release");
});

it("upgrades a database of the first format and keeps its rows", async () => {
  const all = readMigrationFiles({ migrationsFolder: "drizzle" });
  vi.mocked(readMigrationFiles).mockReturnValueOnce(all.slice(0, 1));
  await migrate(open("a"));
  const { sql } = database;
  await sql`insert into stormlog.sources (name, kind, origin) values ('scribe', 'scribe', 'form')`;
  await sql`insert into stormlog.job_totals (log_id, runs) values (1, 7)`;
  await sql`insert into stormlog.collected_job_ids (source_id, ref) values (1, 'Run')`;
  await sql`insert into stormlog.collected_jobs (source_id, job_id, ref, status, details) values (1, 1, 'Run', 'ok', '{"Id": "7"}')`;
  expect(await sql`select from stormlog.migrations`).toHaveLength(1);

  await migrate(open("a"));
  expect(await sql`select from stormlog.migrations`).toHaveLength(all.length);
  expect(await sql`select name from stormlog.sources`).toEqual([{ name: "scribe" }]);
  expect(await sql`select runs, job_bits from stormlog.job_totals`).toEqual([{ runs: 7, job_bits: null }]);
  expect(
    await sql`select ref, details from stormlog.collected_jobs join stormlog.collected_job_ids using (job_id, ref)`,
  ).toEqual([{ ref: "Run", details: { Id: "7" } }]);
});

it("gives a migration more time than a request", async () => {
  const sql = ["create table stormlog.seen as select current_setting('statement_timeout') as time_limit"];
  vi.mocked(readMigrationFiles).mockReturnValueOnce([{ sql, hash: "", bps: true, folderMillis: 0 }]);
  vi.stubEnv("DATABASE_URL", database.url);
  await migrateStore();
  expect(await database.sql`select time_limit from stormlog.seen`).toEqual([{ time_limit: "1d" }]);
});
