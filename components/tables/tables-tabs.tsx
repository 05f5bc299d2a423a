import type { ReactNode } from "react";
import { Tabs } from "@/components/ui/tabs";
import { paths } from "@/lib/paths";

type Props = { current: "ranking" | "grid"; filters: { source?: string[]; from?: string; to?: string; q?: string } };

export function TablesTabs({ current, filters: { source, from, to, q } }: Props): ReactNode {
  const carried = { source, from, to, q };
  const tabs = [
    { label: "Ranking", href: paths.tables(carried), current: current === "ranking" },
    { label: "Grid", href: paths.tableGrid(carried), current: current === "grid" },
  ];
  return <Tabs label="Views of the tables" tabs={tabs} />;
}
