import { expect, it } from "vitest";
import { printPages } from "@/db/paging/print-pages";
import { csvLine } from "@/lib/web/csv";
import { csvResponse } from "./csv-response";

const respond = (read) =>
  csvResponse(
    "jobs",
    ["id"],
    printPages(read, ({ id }) => csvLine([id])),
  );

const first = { items: [{ id: 1 }], nextCursor: "2", unavailable: [] };

it("joins all pages", async () => {
  const last = { items: [{ id: 2 }], nextCursor: null, unavailable: [] };
  const response = await respond(async (cursor) => (cursor ? last : first));
  expect(Buffer.from(await response.arrayBuffer()).toString()).toBe("\uFEFFid\r\n1\r\n2\r\n");
});

it("breaks the download when a source goes away half way", async () => {
  const partial = {
    items: [],
    nextCursor: null,
    unavailable: [{ source: "west", message: "The connection was lost." }],
  };
  const response = await respond(async (cursor) => (cursor ? partial : first));
  await expect(response.text()).rejects.toThrow("west: The connection was lost.");
});
