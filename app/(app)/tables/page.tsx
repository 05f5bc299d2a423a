import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { guardPage } from "@/components/ui/guard-page";
import { tableFiltersSchema } from "@/db/queries/tables/table-filters";
import { fieldsOf, parseInput } from "@/lib/input";
import { TablesView } from "./tables-view";

export const metadata = { title: "Tables" };

export default function TablesPage({ searchParams }: PageProps<"/tables">): Promise<ReactNode> {
  return guardPage("Tables", async () => {
    const viewer = await requireViewer();
    const filters = parseInput(tableFiltersSchema, fieldsOf(await searchParams));
    return <TablesView reader={viewer} filters={filters} />;
  });
}
