import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { safetySchema, tableNameSchema } from "@/app/api/v1/tables/table-schema";
import { listTables } from "@/db/queries/tables/list-tables";
import { tableFiltersSchema } from "@/db/queries/tables/table-filters";

const item = tableNameSchema.extend(safetySchema.shape);

export const GET = defineListEndpoint({
  summary: "List every table's recovery point and streak of failures, by name",
  name: "recovery-points",
  query: tableFiltersSchema.pick({ source: true, cursor: true, limit: true }),
  item,
  list: async (member, filters) => {
    const page = await listTables(member, { ...filters, sort: "name" });
    return { ...page, items: page.items.map((table) => item.parse(table)) };
  },
});
