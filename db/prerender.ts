import { type SQL, sql } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";

const dialect = new PgDialect({ casing: "snake_case" });

/** The text, with its parameters written into it. */
export function spellOut(fragment: SQL): string {
  return dialect.sqlToQuery(sql`${fragment}`.inlineParams()).sql;
}

/** For SQL that query after query repeats. Drizzle would walk all its parts each time. */
export function prerender(fragment: SQL): SQL {
  return sql.raw(spellOut(fragment));
}
