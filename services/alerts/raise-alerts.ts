import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import { chunk } from "es-toolkit/array";
import type { Transaction } from "@/db/connection";
import { type AlertChannel, alertChannels, alertDeliveries, toldFindings } from "@/db/schema/alerts";
import { store } from "@/db/store";
import { type Alert, changeAlerts } from "@/lib/alerts/alert";
import { newsOf } from "@/lib/alerts/news";
import { FINDING_KINDS } from "@/lib/attention/finding";
import type { SourceHealth } from "@/services/overview/source-health";
import { digestOf, isDigestDue } from "./digest";

const ROWS_PER_INSERT = 1000;

/** Queues a message for whatever has changed. What a channel was told and its deliveries commit together. */
export async function raiseAlerts(health: SourceHealth[], now: Date): Promise<void> {
  await store().transaction(async (tx) => {
    // The lock makes a second process wait, and then find nothing new.
    for (const channel of await tx.select().from(alertChannels).orderBy(alertChannels.id).for("no key update")) {
      const alerts = await takeNews(tx, channel, health, now);
      if (isDigestDue(channel, now)) {
        alerts.push(digestOf(health, now));
        await tx.update(alertChannels).set({ lastDigestAt: now }).where(eq(alertChannels.id, channel.id));
      }
      if (alerts.length > 0)
        await tx.insert(alertDeliveries).values(alerts.map((alert) => ({ channelId: channel.id, alert })));
    }
  });
}

async function takeNews(tx: Transaction, channel: AlertChannel, health: SourceHealth[], now: Date): Promise<Alert[]> {
  const ofChannel = eq(toldFindings.channelId, channel.id);
  const before = await tx.select().from(toldFindings).where(ofChannel);
  const news = health.map(({ source, findings, unchecked }) => {
    const listeningSince = new Date(Math.max(channel.createdAt.getTime(), source.createdAt.getTime()));
    const known = before.filter((row) => row.sourceId === source.id);
    const alerting = findings.filter(({ kind }) => FINDING_KINDS[kind].alerts);
    const { told, ...changes } = newsOf(known, alerting, { now, listeningSince, unchecked });
    return { ...changes, rows: told.map((row) => ({ ...row, channelId: channel.id, sourceId: source.id })) };
  });

  const after = news.flatMap(({ rows }) => rows);
  if (!isDeepStrictEqual(byKey(before), byKey(after))) {
    await tx.delete(toldFindings).where(ofChannel);
    for (const rows of chunk(after, ROWS_PER_INSERT)) await tx.insert(toldFindings).values(rows);
  }

  const wanted = (side: "problems" | "recoveries"): Alert["items"] =>
    news.flatMap((each) => each[side]).filter(({ kind }) => !channel.mutedKinds.includes(kind));
  return [...changeAlerts("recovery", wanted("recoveries"), now), ...changeAlerts("problem", wanted("problems"), now)];
}

function byKey<Row extends { sourceId: number; key: string }>(rows: Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [`${row.sourceId} ${row.key}`, row]));
}
