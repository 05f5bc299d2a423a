import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { DefinitionList } from "@/components/ui/definition-list";
import { Dialog } from "@/components/ui/dialog";
import { ActionButton } from "@/components/ui/form";
import { Time } from "@/components/ui/time";
import type { RetentionPolicy } from "@/db/schema/retention";
import { describePolicy } from "@/lib/retention/policy";
import { describeSchedule } from "@/lib/retention/schedule";
import type { FormAction } from "./form-action";
import { ScheduleForm } from "./schedule-form";

type Props = { source: string; saved?: RetentionPolicy; save: FormAction; stop: FormAction };

export function SchedulePanel({ source, saved, save, stop }: Props): ReactNode {
  if (!saved?.policy) {
    return (
      <Card title="Schedule">
        <p className="text-muted">
          Off. Save the ages as this source's policy, and you can have it run daily, weekly or by a cron expression.
        </p>
      </Card>
    );
  }

  const { schedule, nextRunAt, gentle } = saved;
  const policy = describePolicy(saved.policy);
  const changeWord = nextRunAt ? "Change" : "Resume";
  const actions = (
    <>
      <Dialog
        title="Purge on a schedule"
        description={`Each run deletes without asking: ${policy}.`}
        trigger={schedule ? changeWord : "Turn on"}
        size="sm"
      >
        <ScheduleForm source={source} schedule={schedule} gentle={gentle} action={save} />
      </Dialog>
      {schedule && (
        <ActionButton action={stop} fields={{ source }} size="sm">
          Turn off
        </ActionButton>
      )}
    </>
  );
  const paused = (
    <>
      <Badge tone="warn">Paused</Badge> <span className="text-muted">after an undo or a change of policy</span>
    </>
  );
  const items = [
    { term: "Saved policy", value: policy },
    { term: "Runs", value: schedule ? describeSchedule(schedule) + (gentle ? ", gently" : "") : "Never" },
    ...(schedule ? [{ term: "Next run", value: nextRunAt ? <Time value={nextRunAt} show="both" /> : paused }] : []),
  ];
  return (
    <Card title="Schedule" actions={actions}>
      <DefinitionList items={items} />
    </Card>
  );
}
