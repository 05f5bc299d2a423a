import { type Column, type SQL, sql } from "drizzle-orm";

/** Times and figures of the log shape as cells of CSV. They need no escaping, and the database prints them far quicker. */
export function csvCells(columns: Column[]): SQL<string> {
  const cells = columns.map((column) =>
    column.getSQLType() === "timestamptz"
      ? sql`to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`
      : sql`${column}`,
  );
  return sql`concat(${sql.join(cells, sql`, ',', `)})`;
}
