"use client";

import { type ReactNode, useState } from "react";
import { SelectField, TextField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import { useView } from "@/components/ui/view-context";
import type { Schedule } from "@/lib/retention/schedule";
import { WEEKDAYS } from "@/lib/retention/weekdays";
import { ConfirmationFields } from "./confirmation-fields";
import type { FormAction } from "./form-action";

const FREQUENCIES = [
  { value: "day", label: "Daily" },
  { value: "week", label: "Weekly" },
  { value: "cron", label: "By cron expression" },
];

type Props = { source: string; schedule: Schedule | null; gentle: boolean; action: FormAction };

export function ScheduleForm({ source, schedule, gentle, action }: Props): ReactNode {
  const { timeZone } = useView();
  const values = { every: "day", weekday: "Sunday", time: "03:00", cron: "0 3 * * *", timeZone, ...schedule };
  const [every, setEvery] = useState(values.every);
  return (
    <Form action={action}>
      <input type="hidden" name="source" value={source} />
      <div className="grid gap-4 sm:grid-cols-2">
        <SelectField
          label="Repeat"
          name="every"
          options={FREQUENCIES}
          value={every}
          onChange={(event) => setEvery(event.target.value)}
        />
        {every === "week" && (
          <SelectField
            label="Day"
            name="weekday"
            options={WEEKDAYS.map((day) => ({ value: day, label: day }))}
            defaultValue={values.weekday}
          />
        )}
        {every === "cron" && <TextField label="Expression" name="cron" defaultValue={values.cron} required />}
        {every !== "cron" && <TextField label="Time" name="time" type="time" defaultValue={values.time} required />}
        <TextField label="Time zone" name="timeZone" defaultValue={values.timeZone} required />
      </div>
      <ConfirmationFields source={source} gentle={gentle} />
      <SubmitButton>Save schedule</SubmitButton>
    </Form>
  );
}
