import { createHmac } from "node:crypto";
import { SECOND } from "@/lib/time/duration";
import { type Alert, linkTo } from "./alert";

export function jsonBody(id: string, { items, ...alert }: Alert, baseUrl: string): string {
  const linked = items.map(({ path, ...item }) => ({ ...item, url: linkTo(baseUrl, path) }));
  return JSON.stringify({ id, ...alert, url: linkTo(baseUrl, "/"), items: linked });
}

/** The time is signed with the body, so that a receiver can refuse a replay. */
export function signatureHeaders(body: string, secret: string, now: Date): Record<string, string> {
  const timestamp = String(Math.floor(now.getTime() / SECOND));
  const signature = createHmac("sha256", secret).update(`${timestamp}.${body}`).digest("hex");
  return { "Stormlog-Timestamp": timestamp, "Stormlog-Signature": `sha256=${signature}` };
}
