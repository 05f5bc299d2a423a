import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import type { Purge } from "@/db/schema/retention";
import { describeBlocked, describeSkipped } from "@/lib/retention/purge";

export function PurgeNotices({ purge }: { purge: Purge }): ReactNode {
  const { status, error, plan, progress, undoStatus, undoError, undoProgress } = purge;
  const skipped = status === "done" ? describeSkipped(plan, progress) : [];
  const blocked = undoProgress && describeBlocked(undoProgress);
  return (
    <>
      {status === "failed" && (
        <Notice tone="danger" title="The purge failed">
          {error}
        </Notice>
      )}
      {undoStatus === "failed" && (
        <Notice tone="danger" title="The undo failed">
          {undoError}
        </Notice>
      )}
      {blocked && (
        <Notice tone="warn" title="Not everything could be put back">
          {blocked}
        </Notice>
      )}
      {skipped.length > 0 && (
        <Notice title="Skipped, although the preview counted them">
          <ul>
            {skipped.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}
