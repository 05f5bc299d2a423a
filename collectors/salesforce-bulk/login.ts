import { createPrivateKey, type KeyObject } from "node:crypto";
import { SignJWT } from "jose";
import * as z from "zod";
import { checkAddress } from "@/collectors/http/address";
import { jsonOrUndefined, optionalText, replyText } from "@/collectors/http/reply";
import { type Caller, send } from "@/collectors/http/send";
import { Standstill } from "@/collectors/setbacks";
import { MINUTE } from "@/lib/time/duration";
import type { BulkSettings } from "./settings";

export interface Session {
  token: string;
  origin: string;
}

/** Claims in the token, not addresses that are called. */
const AUDIENCES = { production: "https://login.salesforce.com", sandbox: "https://test.salesforce.com" };
const ASSERTION_LIFE = 3 * MINUTE;
const MAX_REASON_LENGTH = 200;

const tokenReply = z.object({ access_token: z.string().regex(/^[!-~]+$/), instance_url: z.string() });
const refusal = z.object({ error: optionalText, error_description: optionalText });

export async function logIn(settings: BulkSettings, caller: Caller): Promise<Session> {
  const body = new URLSearchParams(await grantOf(settings, caller.clock.now()));
  const response = await send(new URL("/services/oauth2/token", settings.loginUrl), { method: "POST", body }, caller);
  const reply = jsonOrUndefined(await replyText(response));

  const { data: session } = tokenReply.safeParse(reply);
  if (!session) {
    const { error, error_description } = refusal.safeParse(reply).data ?? {};
    const reason = error_description ?? error ?? `HTTP ${response.status} with no token`;
    const advice = /on this domain/.test(reason) ? " Use the org's My Domain address." : "";
    throw new Standstill(
      error ? "invalid" : "unavailable",
      `Salesforce refused the login: ${reason.slice(0, MAX_REASON_LENGTH)}.${advice}`,
    );
  }
  const downgraded = settings.loginUrl.startsWith("https:") && !session.instance_url.startsWith("https:");
  if (downgraded || checkAddress(session.instance_url)) {
    throw new Standstill("unavailable", "Salesforce named an instance that is not an https:// address.");
  }
  return { token: session.access_token, origin: new URL(session.instance_url).origin };
}

async function grantOf(settings: BulkSettings, now: number): Promise<Record<string, string>> {
  if (settings.login === "client-credentials") {
    return {
      grant_type: "client_credentials",
      client_id: settings.clientId,
      client_secret: settings.clientSecret.trim(),
    };
  }
  const assertion = await new SignJWT()
    .setProtectedHeader({ alg: "RS256" })
    .setIssuer(settings.clientId)
    .setSubject(settings.username)
    .setAudience(AUDIENCES[settings.environment])
    .setExpirationTime(new Date(now + ASSERTION_LIFE))
    .sign(readKey(settings.privateKey))
    .catch(refuseKey);
  return { grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer", assertion };
}

function readKey(pem: string): KeyObject {
  try {
    return createPrivateKey(pem.trim());
  } catch {
    return refuseKey();
  }
}

function refuseKey(): never {
  throw new Standstill("invalid", "The private key must be an unencrypted RSA key of 2048 bits or more, in PEM form.");
}
