import { assertAvailable } from "@/db/log/open-log";
import type { Page } from "./page";

/** A whole list, a page at a time. The next is read while one is used, and a source that goes missing is an error. */
export async function* everyPage<Item>(read: (cursor?: string) => Promise<Page<Item>>): AsyncGenerator<Item[]> {
  let upcoming: Promise<Page<Item>> | null = read();
  while (upcoming) {
    const { items, nextCursor, unavailable }: Page<Item> = await upcoming;
    assertAvailable(unavailable);
    upcoming = nextCursor ? read(nextCursor) : null;
    // Awaited in the next round, unless the caller stops.
    upcoming?.catch(() => {});
    yield items;
  }
}
