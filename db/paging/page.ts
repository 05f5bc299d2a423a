import type { Log } from "@/db/log/log";
import { type LogSelection, readEachLog, type Unavailable } from "@/db/log/open-log";
import type { Reader } from "@/lib/access";
import { errorCode } from "@/lib/to-problem";
import { badCursor, decodeCursor, encodeCursor, type Position } from "./cursor";

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
  /** Sources whose rows are missing from this page, and why. */
  unavailable: Unavailable[];
}

export interface PageRequest {
  cursor?: string;
  limit: number;
  sort?: string;
}

export interface Positioned<Item> {
  item: Item;
  position: Position;
}

/** Reads up to `limit` rows that follow a position, in order. */
type RowReader<Item> = (after: Position | undefined, limit: number) => Promise<Positioned<Item>[]>;

interface Part<Item> {
  name: string;
  rows: Positioned<Item>[];
}

/** A page of one query. */
export async function pageOf<Item>(request: PageRequest, read: RowReader<Item>): Promise<Page<Item>> {
  const positions = decodeCursor(request.sort ?? "", request.cursor);
  const rows = await readPart(read, positions.get(""), request.limit);
  return { ...merge([{ name: "", rows }], positions, request, () => 0), unavailable: [] };
}

/** A page across sources: each is read from its own position, and `compare` interleaves them. */
export async function pageAcrossLogs<Item>(
  reader: Reader,
  request: PageRequest & LogSelection,
  read: (log: Log, ...from: Parameters<RowReader<Item>>) => Promise<Positioned<Item>[]>,
  compare: (a: Item, b: Item) => number,
): Promise<Page<Item>> {
  const positions = decodeCursor(request.sort ?? "", request.cursor);
  const { results, unavailable } = await readEachLog(reader, request, async (log) => {
    const name = `${log.source.name}/${log.stream}`;
    return { name, rows: await readPart((...from) => read(log, ...from), positions.get(name), request.limit) };
  });
  return { ...merge(results, positions, request, compare), unavailable };
}

async function readPart<Item>(
  read: RowReader<Item>,
  after: Position | undefined,
  limit: number,
): Promise<Positioned<Item>[]> {
  try {
    // One row more than the page shows tells whether there is a next page.
    return await read(after, limit + 1);
  } catch (error) {
    const isDataError = /^(22|NUL_CHARACTER)/.test(errorCode(error) ?? "");
    throw after && isDataError ? badCursor() : error;
  }
}

// Only ever takes a part's next row, so no row is lost or doubled even where `compare` and the database disagree.
function merge<Item>(
  parts: Part<Item>[],
  positions: Map<string, Position>,
  { limit, sort = "" }: PageRequest,
  compare: (a: Item, b: Item) => number,
): Pick<Page<Item>, "items" | "nextCursor"> {
  const queues = parts.map(({ name, rows }) => ({ name, rows: rows.toReversed() }));
  const items: Item[] = [];
  for (;;) {
    let first: { queue: Part<Item>; row: Positioned<Item> } | undefined;
    for (const queue of queues) {
      const row = queue.rows.at(-1);
      if (row && (!first || compare(row.item, first.row.item) < 0)) first = { queue, row };
    }
    if (!first) return { items, nextCursor: null };
    if (items.length === limit) return { items, nextCursor: encodeCursor(sort, positions) };
    first.queue.rows.pop();
    items.push(first.row.item);
    positions.set(first.queue.name, first.row.position);
  }
}
