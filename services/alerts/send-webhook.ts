import { lookup } from "node:dns";
import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import { addressRefusal, urlRefusal } from "@/lib/alerts/webhook-address";
import { Refusal, SEND_TIMEOUT } from "./send-failure";

const WORTH_RETRYING = [408, 425, 429];

/** The connection uses the very addresses that were checked, so a name can't change its answer in between. */
const guardedLookup: LookupFunction = (hostname, options, callback) => {
  lookup(hostname, { ...options, all: true }, (error, addresses) => {
    if (error) return callback(error, []);
    const refusal = addressRefusal(addresses.map(({ address }) => address));
    if (refusal) return callback(new Refusal(refusal), []);
    if (options.all) return callback(null, addresses);
    callback(null, addresses[0]?.address ?? "", addresses[0]?.family);
  });
};

/** Posts JSON. Of the answer only the status is read. */
export async function sendWebhook(url: string, body: string, headers: Record<string, string> = {}): Promise<void> {
  const refusal = urlRefusal(url);
  if (refusal) throw new Refusal(refusal);

  const request = (new URL(url).protocol === "https:" ? https : http).request(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", "User-Agent": "Stormlog", ...headers },
    agent: false,
    lookup: guardedLookup,
    signal: AbortSignal.timeout(SEND_TIMEOUT),
  });
  const [response] = (await once(request.end(body), "response")) as [IncomingMessage];
  response.destroy();

  const status = response.statusCode ?? 0;
  if (status < 300) return;
  if (status < 400)
    throw new Refusal(`The server answered ${status}. Redirects are not followed: give the final address.`);
  const Failure = status >= 500 || WORTH_RETRYING.includes(status) ? Error : Refusal;
  throw new Failure(`The server answered ${status}.`);
}
