import { setImmediate } from "node:timers/promises";
import { chunk } from "es-toolkit/array";
import { assertAvailable } from "@/db/log/open-log";
import { readAhead } from "@/lib/read-ahead";
import type { Page } from "./page";

/** Few enough that other requests, and the next page's query, get a turn between two writes. */
const LINES_AT_ONCE = 250;

type PageReader<Item> = (cursor: string | undefined) => Promise<Page<Item>>;

/** A whole list as text. The next page is read while one is printed, and a source that goes missing is an error. */
export async function* printPages<Item>(read: PageReader<Item>, print: (item: Item) => string): AsyncGenerator<string> {
  for await (const page of readAhead(everyPage(read))) {
    for (const items of chunk(page, LINES_AT_ONCE)) {
      yield items.map(print).join("");
      await setImmediate();
    }
  }
}

async function* everyPage<Item>(read: PageReader<Item>): AsyncGenerator<Item[]> {
  let cursor: string | undefined;
  do {
    const { items, nextCursor, unavailable } = await read(cursor);
    assertAvailable(unavailable);
    yield items;
    cursor = nextCursor ?? undefined;
  } while (cursor);
}
