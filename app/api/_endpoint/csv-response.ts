import { explain } from "@/app/_server/explain";
import { assertAvailable } from "@/db/log/open-log";
import type { Page } from "@/db/paging/page";
import { BYTE_ORDER_MARK, toCsv } from "@/lib/web/csv";

type PageReader = (cursor: string | undefined) => Promise<Page<object> | Page<string>>;

/**
 * Streams every page of a list, fetching the next while one is written. A failure on the first page is an ordinary
 * error answer; a later one breaks the connection, so that the download fails rather than ends.
 */
export async function csvResponse(name: string, columns: string[], readPage: PageReader): Promise<Response> {
  const readWhole: PageReader = async (cursor) => {
    const page = await readPage(cursor);
    assertAvailable(page.unavailable);
    return page;
  };
  let upcoming = Promise.resolve(await readWhole(undefined));

  const body = new ReadableStream<Uint8Array>({
    start: (controller) => controller.enqueue(Buffer.from(BYTE_ORDER_MARK + toCsv([columns]))),
    async pull(controller): Promise<void> {
      const { items, nextCursor } = await upcoming.catch((error) => Promise.reject(new Error(explain(error).message)));
      if (nextCursor) {
        upcoming = readWhole(nextCursor);
        // Awaited by the next pull, unless the client has gone.
        upcoming.catch(() => {});
      }
      controller.enqueue(Buffer.from(textOf(items, columns)));
      if (!nextCursor) controller.close();
    },
  });
  return new Response(body, {
    headers: {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="${name}.csv"`,
      "cache-control": "no-store",
    },
  });
}

function textOf(items: object[] | string[], columns: string[]): string {
  if (items.every((item) => typeof item === "string")) return items.join("");
  return toCsv(items.map((item) => columns.map((column) => Reflect.get(item, column))));
}
