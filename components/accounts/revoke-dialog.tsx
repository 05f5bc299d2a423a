import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { ActionButton } from "@/components/ui/form";
import type { ActionResult } from "@/lib/action-result";

export type RevokeAction = (form: FormData) => Promise<ActionResult<void>>;

type Props = { what: "token" | "link"; name: string; id: number; revoke: RevokeAction };

export function RevokeDialog({ what, name, id, revoke }: Props): ReactNode {
  return (
    <Dialog title={`Revoke this ${what}?`} description={name} trigger="Revoke" variant="ghost" size="sm">
      <p className="mb-4">It stops working at once, for everybody who has it. This can't be undone.</p>
      <ActionButton action={revoke} fields={{ id }} variant="danger">
        Revoke {what}
      </ActionButton>
    </Dialog>
  );
}
