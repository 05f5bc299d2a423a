import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { ProgressBar } from "@/components/ui/progress-bar";
import type { ApiUsage } from "@/db/queries/overview/api-usage";
import { isNearlySpent } from "@/lib/attention/api-budget";
import { formatExact, formatPercent } from "@/lib/format";
import { paths } from "@/lib/paths";
import type { WatchActions } from "./watch-dialog";

type SetBudget = WatchActions["setApiBudget"];

export function ApiUsageCard({ usages, setBudget }: { usages: ApiUsage[]; setBudget?: SetBudget }): ReactNode {
  return (
    <Card title="Salesforce API calls in the last 24 hours" flush>
      <ul className="divide-y">
        {usages.map((usage) => (
          <li key={usage.source} className="flex flex-wrap items-center gap-x-6 gap-y-2 px-4 py-2.5 tabular-nums">
            {usages.length > 1 && <span className="w-28 truncate font-medium">{usage.source}</span>}
            <Calls {...usage} />
            {setBudget && <BudgetDialog usage={usage} setBudget={setBudget} />}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Calls({ source, copystorm, medic, budget }: ApiUsage): ReactNode {
  const calls = copystorm + medic;
  const lastDay = { source, from: "now-24h", sort: "-apiCalls" };
  return (
    <>
      <span>
        <span className="text-base font-semibold">{formatExact(calls)}</span>
        {budget !== null && ` of ${formatExact(budget)} (${formatPercent(calls / budget)})`}
      </span>
      <Link href={paths.jobs(lastDay)} className="row-link font-normal text-muted">
        CopyStorm {formatExact(copystorm)}
      </Link>
      <Link href={paths.medic(lastDay)} className="row-link font-normal text-muted">
        Medic {formatExact(medic)}
      </Link>
      <div className="flex-1 basis-32">
        {budget === null ? (
          <p className="text-muted sm:text-right">No budget is set.</p>
        ) : (
          <ProgressBar
            label={`API budget of ${source} spent`}
            value={calls}
            max={budget}
            tone={isNearlySpent(calls, budget) ? "warn" : "accent"}
          />
        )}
      </div>
    </>
  );
}

function BudgetDialog({ usage, setBudget }: { usage: ApiUsage; setBudget: SetBudget }): ReactNode {
  return (
    <Dialog title={`API budget of ${usage.source}`} trigger="Set budget" size="sm">
      <Form action={setBudget}>
        <input type="hidden" name="source" value={usage.source} />
        <TextField
          label="Calls in 24 hours"
          name="calls"
          type="number"
          min={1}
          defaultValue={usage.budget ?? undefined}
          hint="The part of the org's daily allowance that CopyStorm and Medic may use. Leave it empty for no budget."
        />
        <SubmitButton>Save</SubmitButton>
      </Form>
    </Dialog>
  );
}
