import { BellOff } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Dialog } from "@/components/ui/dialog";
import { EmptyState } from "@/components/ui/empty-state";
import { ActionButton } from "@/components/ui/form";
import type { ChannelItem } from "@/db/queries/alerts/channels";
import type { ActionResult } from "@/lib/action-result";
import { CHANNEL_LABELS } from "@/lib/alerts/channel";
import { ALERT_KINDS } from "@/lib/attention/finding";
import { ChannelDialog, type SaveChannel } from "./channel-dialog";

type Action = (form: FormData) => Promise<ActionResult>;

type Props = { channels: ChannelItem[]; zone: string; actions: { save: SaveChannel; remove: Action; test: Action } };

export function ChannelList({ channels, zone, actions }: Props): ReactNode {
  if (channels.length === 0) {
    return (
      <EmptyState title="Nobody is told when something goes wrong" icon={<BellOff />}>
        Add a channel. It hears of present problems once, and then of every change.
      </EmptyState>
    );
  }
  return (
    <ul className="divide-y">
      {channels.map((channel) => (
        <li key={channel.id} className="flex flex-wrap items-start gap-2 px-4 py-3">
          <div className="min-w-0 flex-1 basis-64 wrap-anywhere">
            <span className="mr-2 font-medium">{channel.name}</span>
            <Badge>{CHANNEL_LABELS[channel.kind]}</Badge>
            <p className="text-muted">{describe(channel)}</p>
          </div>
          {/* The test's outcome takes a line of its own under the buttons. */}
          <div className="contents *:contents **:[[role]]:order-last **:[[role]]:basis-full">
            <ActionButton
              action={actions.test}
              fields={{ id: channel.id }}
              success="The test message was sent."
              size="sm"
            >
              Send a test
            </ActionButton>
          </div>
          <ChannelDialog kind={channel.kind} channel={channel} zone={zone} save={actions.save} />
          <Dialog
            title={`Remove ${channel.name}?`}
            description="Its deliveries go with it, also those that still wait."
            trigger="Remove"
            size="sm"
          >
            <ActionButton action={actions.remove} fields={{ id: channel.id }} variant="danger">
              Remove the channel
            </ActionButton>
          </Dialog>
        </li>
      ))}
    </ul>
  );
}

function describe({ destination, mutedKinds, digestHour }: ChannelItem): string {
  const chosen = ALERT_KINDS.length - mutedKinds.length;
  const conditions = mutedKinds.length === 0 ? "every condition" : `${chosen} of ${ALERT_KINDS.length} conditions`;
  return [destination, conditions, digestHour !== null && "daily digest"].filter(Boolean).join(" · ");
}
