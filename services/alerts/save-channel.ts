import { randomBytes } from "node:crypto";
import { eq } from "drizzle-orm";
import { findChannel } from "@/db/queries/alerts/channels";
import { type AlertChannel, alertChannels } from "@/db/schema/alerts";
import { ALERT_KINDS } from "@/lib/attention/finding";
import { Problem } from "@/lib/problem";
import { seal, unseal } from "@/lib/sealed";
import { defineVerb } from "@/services/verb";
import { type ChannelInput, channelSchema } from "./channel-input";

type Target = Pick<AlertChannel, "destination" | "mail"> & { secrets: Record<string, string>; newSecret?: string };

/** Adds or changes a channel. A signing secret that it had to make up is answered this once. */
export const saveChannel = defineVerb({
  action: "alert-channel.save",
  role: "admin",
  input: channelSchema,
  async run({ actor, input, commit }): Promise<{ newSecret?: string }> {
    const old = input.id === undefined ? undefined : await findChannel(actor, input.id);
    if (old && old.kind !== input.kind) throw new Problem("invalid", "kind: a channel's kind cannot be changed");
    const { secrets, newSecret, ...target } =
      input.kind === "email" ? mailTarget(input, old) : webhookTarget(input, old);
    const digestHour = input.digestHour ?? null;
    const values = {
      ...target,
      name: input.name,
      kind: input.kind,
      origin: input.origin,
      sealedSecrets: seal(secrets),
      mutedKinds: ALERT_KINDS.filter((kind) => !input.kinds.includes(kind)),
      digestHour,
      lastDigestAt: old?.digestHour === digestHour ? undefined : new Date(),
    };
    const details = { kind: input.kind, destination: target.destination, muted: values.mutedKinds, digestHour };
    await commit({ subject: input.name, details }, async (tx) => {
      if (old) await tx.update(alertChannels).set(values).where(eq(alertChannels.id, old.id));
      else await tx.insert(alertChannels).values(values);
    });
    return { newSecret };
  },
});

function mailTarget(
  { host, port, security, user, password, from, to }: ChannelInput & { kind: "email" },
  old?: AlertChannel,
): Target {
  const target = { destination: to.join(", "), mail: { host, port, security, user, from, to } };
  if (!user) return { ...target, secrets: {} };
  if (password) return { ...target, secrets: { password } };
  // Otherwise an admin could have the stored password sent to a server of their own, or in the clear.
  const isSameLogin = (["host", "port", "security", "user"] as const).every(
    (name) => old?.mail?.[name] === target.mail[name],
  );
  if (!old || !isSameLogin) throw new Problem("invalid", "password: must be given with a new server or user name");
  return { ...target, secrets: unseal(old.sealedSecrets) };
}

function webhookTarget(input: Exclude<ChannelInput, { kind: "email" }>, old?: AlertChannel): Target {
  const stored = (name: string): string | undefined => old && unseal(old.sealedSecrets)[name];
  const url = input.url ?? stored("url");
  if (!url) throw new Problem("invalid", "url: must be given");
  const target = { destination: new URL(url).host, mail: null };
  if (input.kind === "slack") return { ...target, secrets: { url } };

  const signingSecret = input.signingSecret ?? stored("signingSecret");
  if (signingSecret) return { ...target, secrets: { url, signingSecret } };
  const newSecret = randomBytes(32).toString("base64url");
  return { ...target, secrets: { url, signingSecret: newSecret }, newSecret };
}
