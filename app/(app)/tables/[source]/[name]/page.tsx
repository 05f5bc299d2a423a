import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { guardPage } from "@/components/ui/guard-page";
import { fieldsOf, parseInput } from "@/lib/input";
import { TableView, tableViewSchema } from "./table-view";

type Props = PageProps<"/tables/[source]/[name]">;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await params).name };
}

export default function TablePage({ params, searchParams }: Props): Promise<ReactNode> {
  return guardPage("Table", async () => {
    const viewer = await requireViewer();
    const { source, name } = await params;
    const filters = parseInput(tableViewSchema, fieldsOf(await searchParams));
    return <TableView reader={viewer} source={source} name={decodeURIComponent(name)} filters={filters} />;
  });
}
