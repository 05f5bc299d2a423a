import type { ReactNode } from "react";
import { SelectField, TextField } from "@/components/ui/fields";
import type { MailSettings } from "@/lib/alerts/channel";

const SUBMISSION_PORT = 587;

const SECURITIES = [
  { value: "starttls", label: "STARTTLS (port 587)" },
  { value: "tls", label: "TLS (port 465)" },
  { value: "none", label: "None" },
];

export function MailFields({ mail }: { mail?: MailSettings | null }): ReactNode {
  return (
    <>
      <TextField
        label="To"
        name="to"
        required
        defaultValue={mail?.to.join(", ")}
        hint="Separate addresses with commas."
      />
      <TextField label="From" name="from" type="email" required defaultValue={mail?.from} />
      <TextField label="SMTP server" name="host" required defaultValue={mail?.host} placeholder="smtp.example.com" />
      <div className="grid grid-cols-3 gap-4">
        <SelectField
          label="Encryption"
          name="security"
          options={SECURITIES}
          defaultValue={mail?.security}
          className="col-span-2"
        />
        <TextField label="Port" name="port" type="number" required defaultValue={mail?.port ?? SUBMISSION_PORT} />
      </div>
      <TextField label="User name" name="user" defaultValue={mail?.user} autoComplete="off" />
      <TextField
        label="Password"
        name="password"
        type="password"
        autoComplete="new-password"
        hint={mail?.user && "Leave it empty to keep the stored one."}
      />
    </>
  );
}

/** `host` is where a stored address leads. */
export function WebhookFields({ kind, host }: { kind: "slack" | "webhook"; host?: string }): ReactNode {
  const advice = kind === "slack" ? "The address of a Slack incoming webhook." : "It gets signed JSON by POST.";
  return (
    <>
      <TextField
        label="Address"
        name="url"
        type="url"
        required={!host}
        autoComplete="off"
        hint={host ? `Leave it empty to keep the stored one, at ${host}.` : advice}
        className={kind === "slack" ? "sm:col-span-2" : undefined}
      />
      {kind === "webhook" && (
        <TextField
          label="Signing secret"
          name="signingSecret"
          type="password"
          autoComplete="new-password"
          hint={host ? "Leave it empty to keep the stored one." : "Leave it empty to have one made."}
        />
      )}
    </>
  );
}
