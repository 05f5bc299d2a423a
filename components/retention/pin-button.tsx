import { Pin } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import type { FormAction } from "./form-action";

export function PinButton({ fields, action }: { fields: Record<string, string>; action: FormAction }): ReactNode {
  const trigger = (
    <>
      <Pin size={14} /> Pin
    </>
  );
  return (
    <Dialog
      title="Pin this job"
      description="No purge deletes a pinned job, its tables or its exceptions."
      trigger={trigger}
    >
      <Form action={action}>
        {Object.entries(fields).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <TextField
          label="Note"
          hint="Optional: why it should be kept."
          name="note"
          maxLength={500}
          autoComplete="off"
        />
        <SubmitButton>Pin job</SubmitButton>
      </Form>
    </Dialog>
  );
}

export function PinnedBadge({ by, note }: { by: string; note: string | null }): ReactNode {
  return (
    <Badge tone="accent" icon={<Pin />} title={note ? `${by}: ${note}` : `By ${by}`}>
      Pinned
    </Badge>
  );
}
