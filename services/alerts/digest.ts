import { TZDate } from "@date-fns/tz";
import type { AlertChannel } from "@/db/schema/alerts";
import { type Alert, alertOf, itemOf } from "@/lib/alerts/alert";
import { plural } from "@/lib/format";
import { settings } from "@/lib/settings";
import { overviewOf } from "@/services/overview/overview";
import type { SourceHealth } from "@/services/overview/source-health";

/** After any downtime one digest is due, however many were missed. */
export function isDigestDue({ digestHour, lastDigestAt }: AlertChannel, now: Date): boolean {
  if (digestHour === null) return false;
  const latest = new TZDate(now, settings().STORMLOG_TIME_ZONE);
  if (latest.getHours() < digestHour) latest.setDate(latest.getDate() - 1);
  latest.setHours(digestHour, 0, 0, 0);
  return lastDigestAt < latest;
}

export function digestOf(health: SourceHealth[], now: Date): Alert {
  const { verdict, attention } = overviewOf(health);
  const summary = `Stormlog is running and watching ${plural(health.length, "source")}. If this digest stops coming, so have the alerts.`;
  return alertOf({ event: "digest", title: `Daily digest: ${verdict.text}`, summary }, attention.map(itemOf), now);
}
