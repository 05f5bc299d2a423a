import { and, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { HIGHEST_ID, type IdSpan, LOWEST_ID } from "@/lib/jobs/id-spans";
import type { TimeRange } from "@/lib/time/time-range";

const WIDE_SPAN = 10_000;

export function inRange(instant: SQLWrapper, { from, to }: TimeRange): SQL | undefined {
  return and(
    from ? sql`${instant} >= ${from.toISOString()}::timestamptz` : undefined,
    to ? sql`${instant} < ${to.toISOString()}::timestamptz` : undefined,
  );
}

export function inSpans(id: SQLWrapper, spans: IdSpan[]): SQL {
  return inAnySpan(spans, (span) => inSpan(id, span));
}

/**
 * For a table that sources share. The planner would take the other sources' ids in a wide span for this one's, and scan
 * the whole table for no row. For bounds that it can't see it guesses half a percent, which many short spans would add up.
 */
export function inSharedSpans(id: SQLWrapper, spans: IdSpan[]): SQL {
  return inAnySpan(spans, ({ fromId, toId }) =>
    toId - fromId < WIDE_SPAN
      ? inSpan(id, { fromId, toId })
      : sql`${id} between (select ${fromId}::bigint) and (select ${toId}::bigint)`,
  );
}

function inSpan(id: SQLWrapper, { fromId, toId }: IdSpan): SQL {
  return sql`${id} between ${fromId}::bigint and ${toId}::bigint`;
}

function inAnySpan(spans: IdSpan[], condition: (span: IdSpan) => SQL): SQL {
  if (spans.some(({ fromId, toId }) => fromId === LOWEST_ID && toId === HIGHEST_ID)) return sql`true`;
  return or(...spans.map(condition)) ?? sql`false`;
}

/** No condition when the filter isn't set. */
export function isOneOf(value: SQLWrapper, allowed: readonly string[] | undefined): SQL | undefined {
  if (!allowed) return undefined;
  return allowed.length > 0 ? sql`${value} in ${allowed}` : sql`false`;
}

/** Whether any of the columns holds the text, in any letter case. `%` and `_` are ordinary characters. */
export function containsText(columns: SQLWrapper[], text: string | undefined): SQL | undefined {
  if (!text) return undefined;
  const pattern = `%${text.replace(/[\\%_]/g, "\\$&")}%`;
  // The C collation folds ASCII alone, and three times as fast.
  const collation = sql.raw(/^\p{ASCII}*$/u.test(text) ? 'collate "C"' : "");
  return or(...columns.map((column) => sql`${column} ilike ${pattern} ${collation}`));
}

/** One parameter however many ids there are. Cast from text, it would be parsed again for every row of a scan. */
export function isAnyId(id: SQLWrapper, ids: readonly number[]): SQL {
  return sql`${id} = any(${`{${ids}}`}::bigint[])`;
}

/** For a source's own column. The list is untyped and so takes its type: only then is it hashed where there is no index. */
export function isAnyRawId(id: SQLWrapper, ids: readonly number[]): SQL {
  if (ids.length === 0) return sql`false`;
  // The bounds keep the planner on an index, which it gives up for a long list on a small table.
  const [lowest, highest] = [ids.reduce((a, b) => Math.min(a, b)), ids.reduce((a, b) => Math.max(a, b))];
  const inBounds = sql`${id} between ${lowest}::bigint and ${highest}::bigint`;
  const isUnbroken = ids.every((each, index) => each === lowest + index);
  return isUnbroken ? sql`(${inBounds})` : sql`(${inBounds} and ${id} = any(${`{${ids}}`}))`;
}

/** Whether a table's or field's name is one of these, in any letter case. No condition when the filter isn't set. */
export function isNameOf(name: SQLWrapper, allowed: string[] | undefined): SQL | undefined {
  // Such names are ASCII, which the C collation folds several times faster.
  return isOneOf(
    sql`lower(${name} collate "C")`,
    allowed?.map((text) => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase())),
  );
}
