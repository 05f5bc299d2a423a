import { BellOff, Check, PencilLine, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { TextAreaField } from "@/components/ui/fields";
import { ActionButton, Form, SubmitButton } from "@/components/ui/form";
import type { ActionResult } from "@/lib/action-result";
import { type GroupStatus, MAX_NOTE_LENGTH } from "@/lib/exceptions/group-status";

type Action = (form: FormData) => Promise<ActionResult>;

export type TriageActions = { setStatus: Action; annotate: Action };

type Props = { group: string; status: GroupStatus; note: string | null; actions: TriageActions };

export function TriageControls({ group, status, note, actions }: Props): ReactNode {
  const isResolved = status === "resolved";
  const isMuted = status === "muted";
  return (
    <>
      <ActionButton
        action={actions.setStatus}
        fields={{ group, status: isResolved ? "open" : "resolved" }}
        variant={isResolved ? "secondary" : "primary"}
      >
        {isResolved ? <RotateCcw size={14} /> : <Check size={14} />}
        {isResolved ? "Reopen" : "Resolve"}
      </ActionButton>
      <ActionButton action={actions.setStatus} fields={{ group, status: isMuted ? "open" : "muted" }}>
        <BellOff size={14} /> {isMuted ? "Unmute" : "Mute"}
      </ActionButton>
      <Dialog
        title="Note on this group"
        description="Everyone who can sign in sees it. Share links don't."
        trigger={
          <>
            <PencilLine size={14} /> {note ? "Edit note" : "Add note"}
          </>
        }
      >
        <Form action={actions.annotate}>
          <input type="hidden" name="group" value={group} />
          <TextAreaField label="Note" name="note" rows={6} maxLength={MAX_NOTE_LENGTH} defaultValue={note ?? ""} />
          <SubmitButton>Save note</SubmitButton>
        </Form>
      </Dialog>
    </>
  );
}
