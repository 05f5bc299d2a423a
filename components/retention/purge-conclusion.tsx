import type { ReactNode } from "react";
import type { Purge } from "@/db/schema/retention";
import { plural } from "@/lib/format";
import { totalOf } from "@/lib/retention/purge";

export function PurgeConclusion({ purge }: { purge: Purge }): ReactNode {
  return <span role="status">{concludeUndo(purge) ?? concludePurge(purge)}</span>;
}

function concludePurge({ status, plan, progress, cancelRequested }: Purge): string {
  const planned = plural(totalOf(plan.rows), "row");
  const deleted = totalOf(progress.deleted);
  if (status === "previewed") {
    return totalOf(plan.rows) > 0
      ? `${planned} would be deleted. Nothing has been yet.`
      : "There is nothing to delete.";
  }
  if (status === "running") {
    return cancelRequested
      ? "Stopping after the current batch."
      : `Deleting ${planned}. It goes on if you close this page.`;
  }
  if (deleted === 0) return "Nothing was deleted.";
  return `Archived and deleted ${plural(deleted, "row")}${status === "done" ? "" : ` of the ${planned} planned`}.`;
}

function concludeUndo({ undoStatus, undoProgress }: Purge): string | null {
  if (!undoProgress) return null;
  if (undoStatus === "running") return "Putting the rows back. It goes on if you close this page.";
  const inPlace = plural(undoProgress.checked - undoProgress.blockedRows, "row");
  return undoStatus === "done" ? `Undone, with ${inPlace} back in place.` : `The undo stopped after ${inPlace}.`;
}
