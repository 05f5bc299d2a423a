import { Download, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { DownloadLink } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { ActionButton } from "@/components/ui/form";
import type { Purge } from "@/db/schema/retention";
import { plural } from "@/lib/format";
import { paths } from "@/lib/paths";
import { totalOf } from "@/lib/retention/purge";
import type { FormAction } from "./form-action";

export function PurgeActions({
  purge,
  cancel,
  undo,
}: {
  purge: Purge;
  cancel: FormAction;
  undo: FormAction;
}): ReactNode {
  const { id, status, undoStatus, hasArchive, progress } = purge;
  if (status === "running") {
    return (
      <ActionButton action={cancel} fields={{ id }} disabled={purge.cancelRequested}>
        Cancel purge
      </ActionButton>
    );
  }
  if (!hasArchive || undoStatus === "running") return null;

  const trigger = (
    <>
      <Undo2 size={14} /> {undoStatus ? "Undo again" : "Undo"}
    </>
  );
  const rows = plural(totalOf(progress.deleted), "archived row");
  return (
    <>
      <DownloadLink href={paths.purgeArchive(id)}>
        <Download size={14} /> Download archive
      </DownloadLink>
      <Dialog
        title="Undo this purge"
        description={`Of the ${rows}, those that are missing are put back. Nothing is overwritten, and the source's schedule is paused.`}
        trigger={trigger}
      >
        <ActionButton action={undo} fields={{ id }} variant="primary">
          Put the rows back
        </ActionButton>
      </Dialog>
    </>
  );
}
