import { explain } from "@/app/_server/explain";
import { BYTE_ORDER_MARK, csvLine } from "@/lib/web/csv";

/**
 * Streams finished lines of CSV under a header. A failure before the first is an ordinary error answer; a later one
 * breaks the connection, so that the download fails rather than ends.
 */
export async function csvResponse(name: string, columns: string[], lines: AsyncGenerator<string>): Promise<Response> {
  const first = await lines.next();
  const body = new ReadableStream<Uint8Array>({
    start: (controller) => controller.enqueue(Buffer.from(BYTE_ORDER_MARK + csvLine(columns) + (first.value ?? ""))),
    async pull(controller): Promise<void> {
      const next = await lines.next().catch((error) => Promise.reject(new Error(explain(error).message)));
      if (next.done) controller.close();
      else controller.enqueue(Buffer.from(next.value));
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
