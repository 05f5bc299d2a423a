"use client";

import { Settings2 } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { ActionButton, Form, SubmitButton } from "@/components/ui/form";
import { useView } from "@/components/ui/view-context";
import type { ActionResult } from "@/lib/action-result";
import type { Watch } from "@/lib/attention/config-health";
import type { CronSchedule } from "@/lib/cadence/expectation";
import { MINUTE } from "@/lib/time/duration";

export type WatchActions = Record<
  "setSchedule" | "setWatch" | "setApiBudget",
  (form: FormData) => Promise<ActionResult>
>;

type Props = {
  name: string;
  reference: { source: string; configId: string };
  watch: Watch;
  schedule: CronSchedule | null;
  actions: WatchActions;
};

const CHANGES: { to: Watch; label: string }[] = [
  { to: "watched", label: "Resume watching" },
  { to: "paused", label: "Pause" },
  { to: "retired", label: "Retire" },
];

export function WatchDialog({ name, reference, watch, schedule, actions }: Props): ReactNode {
  const { timeZone } = useView();
  const trigger = (
    <>
      <Settings2 size={14} />
      <span className="sr-only">Settings of {name}</span>
    </>
  );
  return (
    <Dialog
      title={name}
      description="How Stormlog watches it. Its own schedule is not touched."
      trigger={trigger}
      variant="ghost"
      size="sm"
    >
      <Form action={actions.setSchedule}>
        <input type="hidden" name="source" value={reference.source} />
        <input type="hidden" name="configId" value={reference.configId} />
        <TextField
          label="Cron schedule"
          name="cron"
          defaultValue={schedule?.cron}
          placeholder="*/15 8-18 * * 1-5"
          hint="Leave it empty to use the rhythm learned from its history."
        />
        <div className="grid grid-cols-2 gap-4">
          <TextField label="Time zone" name="timeZone" defaultValue={schedule?.zone ?? timeZone} />
          <TextField
            label="Grace time"
            name="grace"
            defaultValue={schedule ? `${schedule.grace / MINUTE}m` : "30m"}
            hint="Such as 30m or 2h."
          />
        </div>
        <SubmitButton>Save</SubmitButton>
      </Form>
      <div className="mt-5 flex flex-col gap-3 border-t pt-4">
        <p className="text-muted">
          A paused config raises nothing until you resume it. A retired one raises nothing until it runs again.
        </p>
        <div className="flex flex-wrap gap-2">
          {CHANGES.filter(({ to }) => to !== watch).map(({ to, label }) => (
            <ActionButton key={to} action={actions.setWatch} fields={{ ...reference, watch: to }}>
              {label}
            </ActionButton>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
