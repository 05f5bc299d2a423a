import type { ReactNode } from "react";
import { TextField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import type { FormAction } from "./form-action";

export function ArchiveForm({ source, days, action }: { source: string; days: number; action: FormAction }): ReactNode {
  return (
    <Form action={action} success="Saved, for existing archives too.">
      <input type="hidden" name="source" value={source} />
      <div className="flex items-end gap-2">
        <TextField label="Days to keep an archive" name="days" type="number" min={1} required defaultValue={days} />
        <SubmitButton variant="secondary">Save</SubmitButton>
      </div>
    </Form>
  );
}
