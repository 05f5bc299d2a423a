import type { ReactNode } from "react";
import { Form, SubmitButton } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import type { Purge } from "@/db/schema/retention";
import { plural } from "@/lib/format";
import { totalOf } from "@/lib/retention/purge";
import { ConfirmationFields } from "./confirmation-fields";
import type { FormAction } from "./form-action";

type Props = { purge: Purge; obstacle: string | null; undoObstacle: string | null; action: FormAction };

export function ConfirmForm({ purge, obstacle, undoObstacle, action }: Props): ReactNode {
  if (obstacle) {
    return (
      <Notice tone="danger" title="This purge cannot be run">
        {obstacle}
      </Notice>
    );
  }
  return (
    <Form action={action}>
      <input type="hidden" name="id" value={purge.id} />
      {undoObstacle && (
        <Notice tone="warn" title="Undoing it would need another grant">
          {undoObstacle}
        </Notice>
      )}
      <ConfirmationFields source={purge.sourceName} />
      <SubmitButton variant="danger">Purge {plural(totalOf(purge.plan.rows), "row")}</SubmitButton>
    </Form>
  );
}
