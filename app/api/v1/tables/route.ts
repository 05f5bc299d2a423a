import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { listTables } from "@/db/queries/tables/list-tables";
import { tableFiltersSchema } from "@/db/queries/tables/table-filters";
import { tableSchema } from "./table-schema";

export const GET = defineListEndpoint({
  summary: "List tables with their totals, the most records copied first",
  name: "tables",
  query: tableFiltersSchema,
  item: tableSchema,
  list: listTables,
});
