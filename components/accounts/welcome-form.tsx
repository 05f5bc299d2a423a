"use client";

import { type ReactNode, useState } from "react";
import { Form } from "@/components/ui/form";
import type { ActionResult } from "@/lib/action-result";
import { CopyField } from "./copy-field";
import { LocalAddressNotice } from "./local-address-notice";

type Welcome = { email: string; path: string | null };

export type WelcomeAction = (form: FormData) => Promise<ActionResult<Welcome>>;

/** A form that gives way to the one-time link that it made. */
export function WelcomeForm(props: { action: WelcomeAction; origin: string; children: ReactNode }): ReactNode {
  const [welcome, setWelcome] = useState<Welcome>();
  if (!welcome) {
    return (
      <Form action={props.action} onSuccess={setWelcome} result={() => null}>
        {props.children}
      </Form>
    );
  }
  return (
    <div className="flex flex-col gap-3">
      <p role="status" className="wrap-anywhere">
        Send this link to <strong className="font-medium">{welcome.email}</strong>. It works once, within 7 days, and
        isn't shown again.
      </p>
      <CopyField label="One-time link" value={`${props.origin}${welcome.path}`} />
      <LocalAddressNotice url={props.origin} />
    </div>
  );
}
