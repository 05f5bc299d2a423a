"use client";

import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { CopyButton } from "@/components/ui/copy-button";
import { Dialog, useCloseDialog } from "@/components/ui/dialog";
import { CheckboxField, SelectField, TextField } from "@/components/ui/fields";
import { Form, SubmitButton } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import type { ChannelItem } from "@/db/queries/alerts/channels";
import type { ActionResult } from "@/lib/action-result";
import { CHANNEL_LABELS, type ChannelKind } from "@/lib/alerts/channel";
import { ALERT_KINDS, FINDING_KINDS } from "@/lib/attention/finding";
import { MailFields, WebhookFields } from "./target-fields";

export type SaveChannel = (form: FormData) => Promise<ActionResult<{ newSecret?: string }>>;

type Props = { kind: ChannelKind; channel?: ChannelItem; zone: string; save: SaveChannel };

const ADD_LABELS = { email: "Add email", slack: "Add Slack", webhook: "Add webhook" };

const DIGEST_HOURS = [
  { value: "", label: "None" },
  ...Array.from({ length: 24 }, (_, hour) => ({
    value: String(hour),
    label: `At ${String(hour).padStart(2, "0")}:00`,
  })),
];

export function ChannelDialog(props: Props): ReactNode {
  const { kind, channel } = props;
  const addLabel = (
    <>
      <Plus size={14} /> {ADD_LABELS[kind]}
    </>
  );
  return (
    <Dialog title={channel?.name ?? ADD_LABELS[kind]} trigger={channel ? "Edit" : addLabel} size="sm" wide>
      <ChannelForm {...props} />
    </Dialog>
  );
}

function ChannelForm({ kind, channel, zone, save }: Props): ReactNode {
  const close = useCloseDialog();
  const [secret, setSecret] = useState<string>();
  if (secret) {
    return (
      <Notice
        tone="ok"
        role="status"
        title="Saved. Give the receiver this signing secret: it is shown only now."
        action={<CopyButton text={secret}>Copy</CopyButton>}
      >
        <code className="font-mono">{secret}</code>
      </Notice>
    );
  }
  return (
    <Form action={save} success="Saved" onSuccess={({ newSecret }) => (newSecret ? setSecret(newSecret) : close?.())}>
      <input type="hidden" name="kind" value={kind} />
      {channel && <input type="hidden" name="id" value={channel.id} />}
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField label="Name" name="name" required defaultValue={channel?.name ?? CHANNEL_LABELS[kind]} />
        <SelectField
          label="Daily digest"
          name="digestHour"
          options={DIGEST_HOURS}
          defaultValue={channel?.digestHour ?? ""}
          hint={`In ${zone}. It shows that Stormlog itself is alive.`}
        />
        {kind === "email" ? (
          <MailFields mail={channel?.mail} />
        ) : (
          <WebhookFields kind={kind} host={channel?.destination} />
        )}
      </div>
      <fieldset>
        <legend className="mb-1 font-medium">Send a message when</legend>
        <div className="grid gap-x-4 sm:grid-cols-2 [&_label]:font-normal">
          {ALERT_KINDS.map((each) => (
            <CheckboxField
              key={each}
              label={FINDING_KINDS[each].label}
              name="kinds"
              value={each}
              defaultChecked={!channel?.mutedKinds.includes(each)}
            />
          ))}
        </div>
      </fieldset>
      <SubmitButton>Save</SubmitButton>
    </Form>
  );
}
