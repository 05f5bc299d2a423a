import { and, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { badCursor, type Position } from "./cursor";

export interface SortKey {
  value: SQLWrapper;
  descending: boolean;
  /** NULL sorts last in both directions. Leave it out where NULL can't occur, so that an index can give the order. */
  nullable?: boolean;
}

export interface Keyset {
  /** Select this as `position`. */
  position: SQL<Position>;
  /** The rows after the given position. */
  where: SQL | undefined;
  orderBy: SQL[];
}

/** Paging by key. Together the keys must tell any two rows apart. */
export function keyset(keys: SortKey[], after: Position | undefined): Keyset {
  if (after && after.length !== keys.length) throw badCursor();
  return {
    position: sql`array[${sql.join(
      keys.map(({ value }) => sql`(${value})::text`),
      sql`, `,
    )}]`,
    where: after && isAfter(keys, after),
    orderBy: keys.map(
      ({ value, descending, nullable }) =>
        sql`${value} ${sql.raw(descending ? "desc" : "asc")}${sql.raw(nullable ? " nulls last" : "")}`,
    ),
  };
}

/** The rows after a position, as conditions to read in turn. With "or is null" in it, an index can't start at one. */
export function stretchesAfter(keys: SortKey[], after: Position | undefined): (SQL | undefined)[] {
  const [first, ...laterKeys] = keys;
  if (!first?.nullable || after?.[0] == null) return [after && isAfter(keys, after)];
  return [isAfter([{ ...first, nullable: false }, ...laterKeys], after), sql`${first.value} is null`];
}

function isAfter([key, ...laterKeys]: SortKey[], [last = null, ...laterValues]: Position): SQL | undefined {
  if (!key) return sql`false`;
  const { value, descending, nullable } = key;
  if (last === null) return and(sql`${value} is null`, isAfter(laterKeys, laterValues));

  const beyond = sql.raw(descending ? "<" : ">");
  const strictlyAfter = sql`${value} ${beyond} ${last}`;
  // "At or beyond" stands on its own, so that an index can start there.
  const after =
    laterKeys.length === 0
      ? strictlyAfter
      : and(sql`${value} ${beyond}= ${last}`, or(strictlyAfter, isAfter(laterKeys, laterValues)));
  return nullable ? or(after, sql`${value} is null`) : after;
}
