"use client";

import { Globe } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { SelectField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import { useView } from "@/components/ui/view-context";
import type { ActionResult } from "@/lib/action-result";
import { browserTimeZone } from "@/lib/time/browser-zone";

type Props = { chosen: string | null; choose: (form: FormData) => Promise<ActionResult> };

function TimeZoneForm({ chosen, choose }: Props): ReactNode {
  const zones = new Set(["UTC", ...Intl.supportedValuesOf("timeZone"), chosen ?? "UTC"]);
  const options = [
    { value: "", label: `Follow the browser (${browserTimeZone()})` },
    ...[...zones].map((zone) => ({ value: zone, label: zone })),
  ];
  return (
    <Form action={choose}>
      <SelectField label="Show times in" name="timeZone" options={options} defaultValue={chosen ?? ""} />
      <SubmitButton>Save</SubmitButton>
    </Form>
  );
}

export function TimeZoneMenu(props: Props): ReactNode {
  const trigger = (
    <>
      <Globe />
      <span className="sr-only">Time zone: </span>
      <span className="truncate">{useView().timeZone}</span>
    </>
  );
  return (
    <Dialog
      title="Time zone"
      description="Your choice holds wherever you sign in, and changes nothing for anybody else."
      trigger={trigger}
      variant="ghost"
      className="w-full justify-start px-2"
    >
      <TimeZoneForm {...props} />
    </Dialog>
  );
}
