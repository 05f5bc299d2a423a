"use client";

import { type FocusEvent, type ReactNode, useRef, useState } from "react";
import { ButtonLink } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import type { ActionResult } from "@/lib/action-result";
import { paths } from "@/lib/paths";
import type { SourceCheck } from "@/lib/sources/source-check";
import { isShown, type SourceForm } from "@/lib/sources/source-form";
import type { SourceItem } from "@/lib/sources/source-item";
import { CheckList } from "./check-list";
import { SettingField } from "./setting-field";

type Props = {
  kind: SourceItem["kind"];
  /** Left out for a new source. */
  name?: string;
  form: SourceForm;
  save: (form: FormData) => Promise<ActionResult>;
  test: (form: FormData) => Promise<ActionResult<SourceCheck[]>>;
};

export function SourceEditor({ kind, name, form, save, test }: Props): ReactNode {
  const [values, setValues] = useState(form.values);
  const testButton = useRef<HTMLButtonElement>(null);
  const testedZone = useRef(form.values.timeZone);

  async function submit(data: FormData): Promise<ActionResult<SourceCheck[]>> {
    if (data.has("test")) return test(data);
    const saved = await save(data);
    return saved.ok ? { ok: true, data: [] } : saved;
  }

  /** Shows at once when the newest job started under the zone that was just chosen. */
  function testNewZone({ relatedTarget }: FocusEvent): void {
    const zoneChanged = values.timeZone !== testedZone.current;
    if (kind !== "copystorm" || !zoneChanged || !values.host || relatedTarget instanceof HTMLButtonElement) return;
    testedZone.current = values.timeZone;
    testButton.current?.click();
  }

  return (
    <Form action={submit} result={showChecks}>
      <input type="hidden" name="kind" value={kind} />
      {name && <input type="hidden" name="name" value={name} />}
      {name && <input type="hidden" name="editing" value={name} />}
      {!name && (
        <TextField
          label="Name"
          name="name"
          hint="As it will stand in addresses, such as sales-prod."
          autoComplete="off"
          required
        />
      )}
      <fieldset aria-label="Settings" className="grid min-w-0 gap-4 sm:grid-cols-2" onBlur={testNewZone}>
        {form.fields
          .filter((field) => isShown(field, values))
          .map((field) => (
            <SettingField
              key={field.name}
              field={field}
              value={field.secret ? undefined : values[field.name]}
              isStored={form.storedSecrets.includes(field.name)}
              onChange={(value) => setValues({ ...values, [field.name]: value })}
            />
          ))}
      </fieldset>
      <div className="flex flex-wrap gap-2">
        <SubmitButton>{name ? "Save" : "Add the source"}</SubmitButton>
        {values.reads !== "files" && (
          <SubmitButton ref={testButton} name="test" value="1" variant="secondary" formNoValidate>
            Test connection
          </SubmitButton>
        )}
        <ButtonLink href={name ? paths.settings("sources", name) : paths.settings("sources")} variant="ghost">
          Cancel
        </ButtonLink>
      </div>
    </Form>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function showChecks(checks: SourceCheck[]): ReactNode {
  return (
    checks.length > 0 && (
      <div ref={reveal} role="status" className="scroll-mb-8 border-t pt-4">
        <CheckList checks={checks} />
      </div>
    )
  );
}
