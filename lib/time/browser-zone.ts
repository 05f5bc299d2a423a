/** The browser leaves its zone in this cookie, so that the server can write times as the reader's clock shows them. */
export const BROWSER_ZONE_COOKIE = "stormlog-zone";

export function browserTimeZone(): string {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return isTimeZone(zone) ? zone : "UTC";
}

const MAX_REMEMBERED_ZONES = 1000;
// Building a formatter is slow, and this check runs on every request.
const knownZones = new Set<string>();

export function isTimeZone(name: string | null | undefined): name is string {
  if (!name) return false;
  if (knownZones.has(name)) return true;
  try {
    new Intl.DateTimeFormat("en-US", { timeZone: name });
  } catch {
    return false;
  }
  if (knownZones.size < MAX_REMEMBERED_ZONES) knownZones.add(name);
  return true;
}
