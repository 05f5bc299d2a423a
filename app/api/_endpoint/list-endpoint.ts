import * as z from "zod";
import type { Page } from "@/db/paging/page";
import { printPages } from "@/db/paging/print-pages";
import type { Member, Role } from "@/lib/access";
import { freezeRange } from "@/lib/time/time-range";
import { csvLine } from "@/lib/web/csv";
import { csvResponse } from "./csv-response";
import { defineEndpoint, type Endpoint } from "./endpoint";

const EXPORT_PAGE_SIZE = 5000;

const formatFilter = {
  format: z.enum(["json", "csv"]).default("json").describe("csv downloads the whole filtered list."),
};

interface ListDefinition<Query extends z.ZodObject, Item, Params> {
  summary: string;
  role?: Role;
  /** The name of the exported file, without its ending. */
  name: string;
  query: Query;
  /** Its fields are the columns of the export. */
  item: z.ZodObject & z.ZodType<NoInfer<Item>>;
  list(member: Member, filters: z.output<Query>, params: Params, signal: AbortSignal): Promise<Page<Item>>;
  /** For a list of millions: the same items as finished lines of CSV. */
  lines?(member: Member, filters: z.output<Query>, signal: AbortSignal): AsyncGenerator<string>;
}

/** A paged list as JSON or, with `format=csv`, all of it as a download. */
export function defineListEndpoint<Query extends z.ZodObject, Item extends object, Params = object>({
  name,
  item,
  list,
  lines,
  query,
  ...description
}: ListDefinition<Query, Item, Params>): Endpoint<Params> {
  return defineEndpoint({
    ...description,
    query: query.extend(formatFilter),
    response: z.object({
      items: z.array(item),
      nextCursor: z.string().nullable(),
      unavailable: z
        .array(z.object({ source: z.string(), message: z.string() }))
        .describe("Sources whose items are missing."),
    }),
    handle: ({ member, query: parsed, params, request }) => {
      const { format, ...filters } = parsed as { format: string; from?: string; to?: string };
      if (format === "json") return list(member, filters as z.output<Query>, params, request.signal);
      const whole = { ...filters, ...freezeRange(filters), limit: EXPORT_PAGE_SIZE } as z.output<Query>;
      const columns = Object.keys(item.shape);
      const text =
        lines?.(member, whole, request.signal) ??
        printPages(
          (cursor) => list(member, { ...whole, cursor }, params, request.signal),
          (row) => csvLine(columns.map((column) => Reflect.get(row, column))),
        );
      return csvResponse(name, columns, text);
    },
  });
}
