import path from "node:path";
import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { packageRoot } from "@/lib/package-root";
import { Problem } from "@/lib/problem";
import type { Database, Transaction } from "./connection";

/** The summaries need its `bit_count`. */
const OLDEST_POSTGRES = 14;

/** Brings the schema `stormlog` up to date. Drizzle's own migrator takes no lock and accepts a newer database. */
export async function migrate(db: Database): Promise<void> {
  const migrations = readMigrationFiles({ migrationsFolder: path.join(packageRoot(), "drizzle") });
  await db.transaction(async (tx) => {
    await assertRecentServer(tx);
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('stormlog.migrations'))`);
    const applied = await countApplied(tx);
    if (applied > migrations.length) {
      throw new Problem(
        "conflict",
        "This database was last used by a newer release of Stormlog. Upgrade Stormlog to open it.",
      );
    }
    for (const migration of migrations.slice(applied)) {
      for (const statement of migration.sql) await tx.execute(sql.raw(statement));
      await tx.execute(sql`insert into stormlog.migrations (hash) values (${migration.hash})`);
    }
  });
}

async function assertRecentServer(tx: Transaction): Promise<void> {
  const [server] = await tx.execute<{ major: number }>(
    sql`select current_setting('server_version_num')::integer / 10000 as major`,
  );
  if (!server || server.major >= OLDEST_POSTGRES) return;
  throw new Problem(
    "conflict",
    `DATABASE_URL leads to PostgreSQL ${server.major}, but Stormlog's own database needs ${OLDEST_POSTGRES} or later.`,
  );
}

async function countApplied(tx: Transaction): Promise<number> {
  // Looked up first: even CREATE SCHEMA IF NOT EXISTS needs a right that the schema's owner may lack.
  const schemas = await tx.execute(sql`select from pg_namespace where nspname = 'stormlog'`);
  if (schemas.count === 0) await tx.execute(sql`create schema stormlog`);
  await tx.execute(
    sql`create table if not exists stormlog.migrations (hash text not null, applied_at timestamptz not null default now())`,
  );
  return (await tx.execute(sql`select from stormlog.migrations`)).count;
}
