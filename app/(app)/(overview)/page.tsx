import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { guardPage } from "@/components/ui/guard-page";
import { hasRole } from "@/lib/access";
import { fieldsOf, parseInput } from "@/lib/input";
import { overviewFiltersSchema } from "@/services/overview/overview";
import { setApiBudgetAction, setScheduleAction, setWatchAction } from "./actions";
import { OverviewView } from "./overview-view";

export const metadata = { title: "Overview" };

const WATCH_ACTIONS = { setSchedule: setScheduleAction, setWatch: setWatchAction, setApiBudget: setApiBudgetAction };

export default function OverviewPage({ searchParams }: PageProps<"/">): Promise<ReactNode> {
  return guardPage("Overview", async () => {
    const viewer = await requireViewer();
    const fields = fieldsOf(await searchParams);
    const filters = parseInput(overviewFiltersSchema, fields);
    return (
      <OverviewView
        reader={viewer}
        filters={filters}
        showsAllConfigs={fields.configs === "all"}
        watchActions={hasRole(viewer, "admin") ? WATCH_ACTIONS : undefined}
      />
    );
  });
}
