// Field history has no index, so each page of it reads the whole table. An export reads it once, noting which times lie
// where on disk, and then reads only the few blocks that can hold its next page.
import { and, type SQL, sql } from "drizzle-orm";
import { sumBy } from "es-toolkit/math";
import { type BlockRange, hullOf, inBlocks } from "@/db/block-range";
import type { Database } from "@/db/connection";
import type { Log } from "@/db/log/log";
import { fieldChanges } from "@/db/log/shape";

const ZONE_BLOCKS = 32;

/** A change's time as a number, in the list's order. */
export const secondsOfChange = sql<number | null>`date_part('epoch', ${fieldChanges.bareAt})`;

type Contents = { rows: number; oldest: number; newest: number };

export type Zone = BlockRange & Contents;

/** Blocks that hold at least a page of the next rows, and all of them down to `oldest`. */
type Stretch = { blocks: BlockRange; oldest: number };

const contents = sql`count(*)::float8 as rows,
  date_part('epoch', min(${fieldChanges.bareAt})) as oldest, date_part('epoch', max(${fieldChanges.bareAt})) as newest`;

function datedRows(log: Log, where: SQL | undefined): SQL {
  return sql`from ${log.fieldChanges} where ${and(where, sql`${fieldChanges.bareAt} is not null`)}`;
}

/** The zones with a matching row, the one whose oldest row is newest first. */
export function surveyZones(db: Database, log: Log, where: SQL | undefined): Promise<Zone[]> {
  const size = sql.raw(`${ZONE_BLOCKS}`);
  const first = sql`floor((${fieldChanges.rowId}::text::point)[0] / ${size}) * ${size}`;
  return db.execute<Zone>(sql`
    select ${first} as "firstBlock", ${first} + ${size} - 1 as "lastBlock", ${contents}
    ${datedRows(log, where)} group by ${first} order by oldest desc`);
}

/** Where the page after a time lies. Null near the end of the list. */
export function nextStretch(zones: Zone[], after: number, limit: number): Stretch | null {
  let rows = 0;
  const last = zones.find((zone) => {
    if (zone.newest < after) rows += zone.rows;
    return rows >= limit;
  });
  if (!last) return null;
  return {
    blocks: hullOf(zones.filter((zone) => zone.oldest <= after && zone.newest >= last.oldest)),
    oldest: last.oldest,
  };
}

export function inStretch({ blocks, oldest }: Stretch): SQL | undefined {
  return and(inBlocks(blocks, fieldChanges.rowId), sql`${secondsOfChange} >= ${oldest}::float8`);
}

/** False once rows there have been added, deleted or moved, as by VACUUM FULL. */
export async function isAsSurveyed(
  db: Database,
  log: Log,
  where: SQL | undefined,
  zones: Zone[],
  { blocks }: Stretch,
): Promise<boolean> {
  const within = zones.filter((zone) => zone.firstBlock >= blocks.firstBlock && zone.lastBlock <= blocks.lastBlock);
  const [now] = await db.execute<Contents>(
    sql`select ${contents} ${datedRows(log, and(where, inBlocks(blocks, fieldChanges.rowId)))}`,
  );
  return now?.rows === sumBy(within, (zone) => zone.rows) && now.oldest === within.at(-1)?.oldest;
}
