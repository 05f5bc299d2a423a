import * as z from "zod";
import { defineEndpoint, type Endpoint } from "@/app/api/_endpoint/endpoint";
import { figureField, textField, timeField } from "@/app/api/_endpoint/fields";
import { figuresSchema, tableSchema } from "@/app/api/v1/tables/table-schema";
import { openLog } from "@/db/log/open-log";
import { findTable } from "@/db/queries/tables/table-items";
import { readTablePoints } from "@/db/queries/tables/table-series";
import { rangeFilter } from "@/lib/filters";
import { resolveRange } from "@/lib/time/time-range";

const finding = z
  .object({
    band: z.tuple([z.number(), z.number()]).describe("The usual range."),
    outlier: z.object({ direction: z.enum(["low", "high"]), factor: figureField }).optional(),
  })
  .nullable();

const point = figuresSchema.extend({
  at: z.date(),
  until: timeField.describe("The end of the period. Null for a single copy."),
  job: textField.describe("The job of a single copy."),
  usual: z.object({ rate: finding, read: finding, deleted: finding }),
});

const response = tableSchema.extend({
  series: z.array(point).describe("Oldest first: copy by copy while there are few, else summed by period."),
});

export const GET: Endpoint<{ source: string; name: string }> = defineEndpoint({
  summary: "Get a table's totals, recovery point and series",
  query: z.object(rangeFilter),
  response,
  async handle({ member, params, query }): Promise<z.output<typeof response>> {
    const range = resolveRange(query);
    const log = await openLog(member, params.source);
    const table = await findTable(log, params.name, range);
    return { ...table, series: await readTablePoints(log, table, range) };
  },
});
