import { isKnownZone } from "./known-zone";

/** The browser leaves its zone in this cookie, so that the server can write times as the reader's clock shows them. */
export const BROWSER_ZONE_COOKIE = "stormlog-zone";

export function browserTimeZone(): string {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return isKnownZone(zone) ? zone : "UTC";
}
