import type { MailSettings } from "@/lib/alerts/channel";
import { Refusal, SEND_TIMEOUT } from "./send-failure";

type Mail = { messageId: string; subject: string; text: string };

export async function sendMail(
  { host, port, security, user, from, to }: MailSettings,
  password: string | undefined,
  mail: Mail,
): Promise<void> {
  // Loading it would slow the start of every command.
  const { createTransport } = await import("nodemailer");
  const transport = createTransport({
    host,
    port,
    secure: security === "tls",
    requireTLS: security === "starttls",
    ignoreTLS: security === "none",
    auth: user ? { user, pass: password } : undefined,
    dnsTimeout: SEND_TIMEOUT,
    connectionTimeout: SEND_TIMEOUT,
    greetingTimeout: SEND_TIMEOUT,
    socketTimeout: SEND_TIMEOUT,
  });
  const { rejected } = await transport.sendMail({
    ...mail,
    messageId: `<${mail.messageId}@${from.split("@").at(-1)}>`,
    from: { name: "Stormlog", address: from },
    to,
    // Keeps out-of-office replies away.
    headers: { "Auto-Submitted": "auto-generated" },
  });
  // The others have it, and another attempt would give it to them again.
  if (rejected.length > 0) throw new Refusal(`The server took the mail for all but ${rejected.join(", ")}.`);
}
