// The ways in which real CopyStorm databases may differ. Each alters the seven tables in place, rows and all.
import { randomBytes } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Sql } from "postgres";
import { DOCUMENTED_COLUMNS } from "@/db/copystorm/columns";
import { COPYSTORM_TABLES } from "@/db/copystorm/tables";
import { type Source, sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import { seal } from "@/lib/sealed";

async function run(sql: Sql, statements: string[]) {
  for (const statement of statements) await sql.unsafe(statement);
}

function respell(sql: Sql, spell: (name: string) => string) {
  const statements = COPYSTORM_TABLES.flatMap((table) => [
    ...DOCUMENTED_COLUMNS[table]
      .filter((column) => spell(column) !== column.toLowerCase())
      .map((column) => `alter table ${table} rename ${column} to "${spell(column)}"`),
    `alter table ${table} rename to "${spell(table)}"`,
  ]);
  return run(sql, statements);
}

/** `using` gets each column's name. */
export async function retype(sql: Sql, from: string, to: string, using = (column: string) => column) {
  const columns = await sql`
    select table_name, column_name from information_schema.columns where table_schema = 'public' and data_type = ${from}`;
  await run(
    sql,
    columns.map((c) => `alter table ${c.table_name} alter ${c.column_name} type ${to} using ${using(c.column_name)}`),
  );
}

function addForeignKeys(sql: Sql, onDelete: string) {
  const parents = {
    copyforcejobtable: "copyforcejob",
    copyforcejobexception: "copyforcejob",
    copyforcemedicjobexception: "copyforcemedicjob",
  };
  return run(
    sql,
    Object.entries(parents).map(
      ([child, parent]) => `alter table ${child} add foreign key (jobid) references ${parent} on delete ${onDelete}`,
    ),
  );
}

/** Forms that hold the same history as the usual one. */
export const EQUIVALENT_FORMS: Record<string, (sql: Sql) => Promise<unknown>> = {
  "another schema": (sql) =>
    run(sql, [
      'create schema "Sales ""Org"""',
      ...COPYSTORM_TABLES.map((table) => `alter table ${table} set schema "Sales ""Org"""`),
    ]),
  "quoted names": (sql) => respell(sql, (name) => name),
  "upper-case names": (sql) => respell(sql, (name) => name.toUpperCase()),
  "bigint columns": (sql) => retype(sql, "integer", "bigint"),
  "numeric columns": (sql) => retype(sql, "integer", "numeric(19)"),
  "timestamps with a zone": (sql) => retype(sql, "timestamp without time zone", "timestamptz"),
  "no keys": (sql) =>
    run(
      sql,
      COPYSTORM_TABLES.map((table) => `alter table ${table} drop constraint if exists ${table}_pkey`),
    ),
  "foreign keys": (sql) => addForeignKeys(sql, "no action"),
  "cascading foreign keys": (sql) => addForeignKeys(sql, "cascade"),
  "unknown columns": (sql) =>
    run(
      sql,
      COPYSTORM_TABLES.map((table) => `alter table ${table} add note text default 'new'`),
    ),
};

/** As before Medic, field history, snapshots and elapsedTime. */
export function makeOldVersion(sql: Sql) {
  return run(sql, [
    "drop table copyforcemedicjobexception, copyforcemedicjob, copyforcefieldhistory, copyforceddllog",
    "alter table copyforcejob drop elapsedtime, drop nfieldhistory, drop narchived, drop processid, drop copystormdir",
    "alter table copyforcejobtable drop elapsedtime, drop nfieldhistory, drop narchived, drop startsize, drop endsize",
    "alter table copyforcejobexception drop tablename",
  ]);
}

/** A new login to the database at `url`, with these rights on every table of the schema `public`. */
export async function addLogin(sql: Sql, url: string, rights?: string, password = "login's p@ss/word?") {
  const user = `login_${randomBytes(6).toString("hex")}`;
  await sql.unsafe(`create role ${user} login password '${password.replaceAll("'", "''")}'`);
  if (rights) await sql.unsafe(`grant ${rights} on all tables in schema public to ${user}`);
  const address = Object.assign(new URL(url), { username: user, password: encodeURIComponent(password) });
  return { user, password, url: address.href };
}

/** Points the source at other logins. */
export async function repoint(source: Source, logins: { url: string; purgeUrl?: string }) {
  const [changed] = await store()
    .update(sources)
    .set({ sealedSecrets: seal(logins) })
    .where(eq(sources.id, source.id))
    .returning();
  return changed;
}
