import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import type { ActionResult } from "@/lib/action-result";
import type { SourceItem } from "@/lib/sources/source-item";

type Props = { source: SourceItem; remove: (form: FormData) => Promise<ActionResult> };

export function RemoveSource({ source: { name, kind }, remove }: Props): ReactNode {
  const loss =
    kind === "copystorm"
      ? "CopyStorm's database is not touched. The source's retention policy and config settings are deleted."
      : "Everything that was collected or imported for it is deleted, and this can't be undone.";
  return (
    <Dialog title={`Remove ${name}?`} description={loss} trigger="Remove">
      <Form action={remove}>
        <input type="hidden" name="name" value={name} />
        <TextField label={`Type ${name} to confirm`} name="confirmation" autoComplete="off" required />
        <SubmitButton variant="danger">Remove the source</SubmitButton>
      </Form>
    </Dialog>
  );
}
