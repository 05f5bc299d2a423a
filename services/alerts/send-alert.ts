import type { AlertChannel, AlertDelivery } from "@/db/schema/alerts";
import { mailOf } from "@/lib/alerts/mail";
import { jsonBody, signatureHeaders } from "@/lib/alerts/signed-json";
import { slackBody } from "@/lib/alerts/slack";
import { unseal } from "@/lib/sealed";
import { settings } from "@/lib/settings";
import { publicOrigin } from "@/lib/web/addresses";
import { sendMail } from "./send-mail";
import { sendWebhook } from "./send-webhook";

export async function sendAlert(channel: AlertChannel, { messageId, alert }: AlertDelivery): Promise<void> {
  const { url = "", signingSecret = "", password } = unseal(channel.sealedSecrets);
  const address = settings().AUTH_URL || !channel.origin ? publicOrigin() : channel.origin;
  if (channel.mail) {
    return sendMail(channel.mail, password, { messageId, ...mailOf(alert, address, settings().STORMLOG_TIME_ZONE) });
  }
  if (channel.kind === "slack") return sendWebhook(url, slackBody(alert, address));
  const body = jsonBody(messageId, alert, address);
  return sendWebhook(url, body, signatureHeaders(body, signingSecret, new Date()));
}
