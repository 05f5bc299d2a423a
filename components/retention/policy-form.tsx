import type { ReactNode } from "react";
import { TextField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import type { SourceKind } from "@/db/schema/sources";
import type { AgeName, Policy } from "@/lib/retention/policy";
import type { FormAction } from "./form-action";

const SUGGESTED_AGE = "90d";
const PEGA_AGE = "365d";

type Props = { source: string; system: SourceKind; policy?: Policy | null; isScheduled: boolean; action: FormAction };

export function PolicyForm({ source, system, policy, isScheduled, action }: Props): ReactNode {
  const ages = policy ?? { jobs: system === "pega" ? PEGA_AGE : SUGGESTED_AGE };
  const age = (name: AgeName): object => ({ name, defaultValue: ages[name], autoComplete: "off", maxLength: 64 });
  const jobsHint = system === "pega" ? `Pega itself keeps ${PEGA_AGE}.` : "Such as 90d, 12w or 1y, or a date.";
  return (
    <Form
      action={action}
      success={`The policy is saved. ${isScheduled ? "Changing it pauses the schedule until you resume that." : "Nothing has been deleted."}`}
    >
      <input type="hidden" name="source" value={source} />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField label="Jobs older than" hint={jobsHint} {...age("jobs")} />
        <TextField
          label="With exceptions"
          hint="A longer age, to keep the evidence."
          placeholder="The same"
          {...age("jobsWithExceptions")}
        />
        {system === "copystorm" && (
          <>
            <TextField label="Medic runs" placeholder="The same" {...age("medic")} />
            <TextField label="DDL log" placeholder="Never" {...age("ddl")} />
            <TextField label="Field history" placeholder="Never" {...age("fieldHistory")} />
            <TextField
              label="Only these tables' history"
              name="fieldHistoryTables"
              placeholder="All, or Account, Case"
              defaultValue={policy?.fieldHistoryTables?.join(", ")}
            />
          </>
        )}
      </div>
      <p className="text-muted">
        Always kept: each config's newest job and newest clean job, the highest job id, anything active in the last 24
        hours, pinned jobs, and rows with no date.
      </p>
      <Notice tone="neutral">
        {system === "copystorm"
          ? "CapStorm documents deleting rows as the only change that a customer may make to these tables, and recommends CopyStorm/Medic for it. Stormlog only deletes rows, and an undo puts the same rows back."
          : "This deletes only the copy that Stormlog has collected, and it won't be collected again. The system itself is not touched."}
      </Notice>
      <div className="flex flex-wrap gap-2">
        <SubmitButton name="intent" value="preview">
          Preview purge
        </SubmitButton>
        <SubmitButton name="intent" value="save" variant="secondary">
          Save as policy
        </SubmitButton>
      </div>
    </Form>
  );
}
