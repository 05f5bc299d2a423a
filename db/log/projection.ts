import { getTableColumns, getTableName, type SQL, Subquery, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { PgTable } from "drizzle-orm/pg-core";
import { prerender } from "@/db/prerender";

/** How one system's rows fill a table of the log shape. A column that it leaves out is NULL. */
export interface Projection<Shape extends PgTable> {
  /** Everything after FROM. */
  from: SQL;
  columns: { [Name in keyof Shape["_"]["columns"]]?: SQL };
}

export type Projected<Shape extends PgTable> = Subquery<Shape["_"]["name"], Shape["_"]["columns"]>;

export const NO_ROWS = { from: sql`(select where false) as nothing`, columns: {} };

/** The projection as a subquery with the shape's name and columns. Withheld columns are NULL to every query on it. */
export function project<Shape extends PgTable>(
  shape: Shape,
  { from, columns }: Projection<Shape>,
  withheld: readonly string[],
): Projected<Shape> {
  const shapeColumns = getTableColumns(shape);
  const selection = Object.entries(shapeColumns).map(([name, column]) => {
    const value = withheld.includes(name) ? undefined : columns[name];
    return sql`${value ?? sql.raw(`null::${column.getSQLType()}`)} as ${sql.identifier(toSnakeCase(name))}`;
  });
  const query = prerender(sql`select ${sql.join(selection, sql`, `)} from ${from}`);
  return new Subquery(query, shapeColumns, getTableName(shape));
}
