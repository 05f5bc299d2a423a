import type { ReactNode } from "react";
import { PinButton, PinnedBadge } from "@/components/retention/pin-button";
import { ActionButton } from "@/components/ui/form";
import type { Stream } from "@/db/log/log";
import { openLog } from "@/db/log/open-log";
import { findJob } from "@/db/queries/jobs/find-job";
import { findPin, mayBePinned } from "@/db/queries/retention/pins";
import { hasRole, type Member } from "@/lib/access";
import { pinJobAction, unpinJobAction } from "./actions";

type Props = { member: Member; source: string; stream: Stream; id: string };

/** For a job's page: whether it is pinned and, for an admin, the button that changes that. */
export async function PinControl({ member, source, stream, id }: Props): Promise<ReactNode> {
  const log = (await mayBePinned(id)) ? await openLog(member, source, stream) : null;
  const pin = log && (await findPin(log, await findJob(log, id)));
  const isAdmin = hasRole(member, "admin");
  if (!pin) return isAdmin && <PinButton fields={{ source, stream, job: id }} action={pinJobAction} />;
  return (
    <>
      <PinnedBadge by={pin.pinnedBy} note={pin.note} />
      {isAdmin && (
        <ActionButton action={unpinJobAction} fields={{ id: pin.id }}>
          Unpin
        </ActionButton>
      )}
    </>
  );
}
