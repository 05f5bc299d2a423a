import * as z from "zod";
import { pageFilter, rangeFilter, searchFilter, sortSchema, sourceFilter } from "@/lib/filters";
import { listSchema, textSchema, wordListSchema } from "@/lib/input";
import { TABLE_STATES } from "@/lib/tables/table-state";
import { TABLE_SORT_KEYS } from "./table-sort";

export const tableNamesFilter = {
  table: listSchema(textSchema(255)).optional().describe("Exact table names."),
};

export const tableFiltersSchema = z.object({
  ...sourceFilter,
  ...rangeFilter,
  ...searchFilter,
  ...pageFilter,
  ...tableNamesFilter,
  state: wordListSchema(z.enum(TABLE_STATES)).optional(),
  sort: sortSchema(TABLE_SORT_KEYS, "-copied"),
});

export type TableFilters = z.output<typeof tableFiltersSchema>;
