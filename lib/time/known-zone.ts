const MAX_REMEMBERED_ZONES = 1000;
// Building a formatter is slow, and this check runs on every request.
const knownZones = new Set<string>();

/** Whether this runtime can show times in the zone. */
export function isKnownZone(name: string | null | undefined): name is string {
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
