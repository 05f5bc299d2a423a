import type { ReactNode } from "react";
import { requireAdmin } from "@/app/_server/current-member";
import { cancelPurgeAction, confirmPurgeAction, undoPurgeAction } from "@/app/(app)/retention/actions";
import { LiveRefresh } from "@/components/filters/live-refresh";
import { ConfirmForm } from "@/components/retention/confirm-form";
import { KeptJobs } from "@/components/retention/kept-jobs";
import { PlanChart } from "@/components/retention/plan-chart";
import { PlanFigures } from "@/components/retention/plan-figures";
import { PurgeActions } from "@/components/retention/purge-actions";
import { PurgeBadge } from "@/components/retention/purge-badge";
import { PurgeConclusion } from "@/components/retention/purge-conclusion";
import { PurgeFacts } from "@/components/retention/purge-facts";
import { PurgeNotices } from "@/components/retention/purge-notices";
import { PurgeProgress } from "@/components/retention/purge-progress";
import { PurgeRows } from "@/components/retention/purge-rows";
import { Card } from "@/components/ui/card";
import { guardPage } from "@/components/ui/guard-page";
import { Page } from "@/components/ui/page";
import { findPurge } from "@/db/queries/retention/purges";
import { paths } from "@/lib/paths";
import { isRunning } from "@/lib/retention/advance";
import { totalOf } from "@/lib/retention/purge";
import { checkPlan } from "@/services/purge/check-plan";

export const metadata = { title: "Purge" };

/** One address shows a plan, its run and its outcome, so that a reload or a second tab never sees anything else. */
export default function PurgePage({ params }: PageProps<"/retention/[id]">): Promise<ReactNode> {
  return guardPage("Purge", async () => {
    const purge = await findPurge(await requireAdmin(), (await params).id);
    const readiness = purge.status === "previewed" ? await checkPlan(purge) : null;

    return (
      <Page
        title={`Purge of ${purge.sourceName}`}
        breadcrumb={[
          { label: "Retention", href: paths.retention({ source: purge.sourceId ? purge.sourceName : null }) },
        ]}
        badge={<PurgeBadge status={purge.status} undoStatus={purge.undoStatus} />}
        conclusion={<PurgeConclusion purge={purge} />}
        actions={
          <>
            {isRunning(purge) && <LiveRefresh seconds={1} />}
            <PurgeActions purge={purge} cancel={cancelPurgeAction} undo={undoPurgeAction} />
          </>
        }
      >
        <PurgeNotices purge={purge} />
        {isRunning(purge) && <PurgeProgress purge={purge} />}
        {readiness && <PlanFigures plan={purge.plan} freeBytes={readiness.freeBytes} />}
        <PlanChart source={purge.sourceName} plan={purge.plan} />
        <div className="grid items-start gap-4 lg:grid-cols-2">
          <div className="flex min-w-0 flex-col gap-4">
            <PurgeRows purge={purge} />
            <KeptJobs source={purge.sourceName} kept={purge.plan.kept} />
          </div>
          <div className="flex min-w-0 flex-col gap-4">
            {readiness && totalOf(purge.plan.rows) > 0 && (
              <Card
                title="Confirm"
                description="This runs the plan shown here, once, and never deletes more than it counts."
              >
                <ConfirmForm purge={purge} {...readiness} action={confirmPurgeAction} />
              </Card>
            )}
            <PurgeFacts purge={purge} />
          </div>
        </div>
      </Page>
    );
  });
}
