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

/**
 * Up to `limit` rows after a position, for a nullable first key that may have an index with NULLs first. That index can't
 * start at a position with "or is null", nor put NULLs last going up, so they are read apart if the page has room.
 */
export async function readAfter<Row>(
  keys: SortKey[],
  after: Position | undefined,
  limit: number,
  read: (order: Keyset, limit: number) => PromiseLike<Row[]>,
): Promise<Row[]> {
  const order = keyset(keys, after);
  const [first, ...laterKeys] = keys;
  if (!first?.nullable || (first.descending && !after)) return read(order, limit);

  const orderBy = first.descending ? order.orderBy : order.orderBy.with(0, sql`${first.value} nulls first`);
  const readWhere = (where: SQL | undefined, count: number): PromiseLike<Row[]> =>
    read({ ...order, orderBy, where }, count);
  if (after?.[0] === null) return readWhere(order.where, limit);

  const filled = after
    ? isAfter([{ ...first, nullable: false }, ...laterKeys], after)
    : sql`${first.value} is not null`;
  const rows = await readWhere(filled, limit);
  return rows.length < limit ? [...rows, ...(await readWhere(sql`${first.value} is null`, limit - rows.length))] : rows;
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
