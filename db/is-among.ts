import { type SQL, type SQLWrapper, sql } from "drizzle-orm";

/**
 * `value in (subquery)`, always through one hash table. Left to choose, the planner compares every row with every
 * other when the index has just been filled and has no statistics, or when the subquery looks too large to hash.
 */
export function isAmong(value: SQLWrapper, subquery: SQL): SQL {
  return sql`(${value} in (select unnest(array(${subquery})))) is true`;
}
