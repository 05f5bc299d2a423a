import { eq, getTableColumns } from "drizzle-orm";
import { type AlertChannel, alertChannels } from "@/db/schema/alerts";
import { store } from "@/db/store";
import { assertRole, type Member } from "@/lib/access";
import { Problem } from "@/lib/problem";

export type ChannelItem = Omit<AlertChannel, "sealedSecrets">;

export async function listChannels(member: Member): Promise<ChannelItem[]> {
  assertRole(member, "admin");
  const { sealedSecrets: _, ...columns } = getTableColumns(alertChannels);
  return store().select(columns).from(alertChannels).orderBy(alertChannels.id);
}

/** With its secrets: never send it to a browser. */
export async function findChannel(member: Member, id: number): Promise<AlertChannel> {
  assertRole(member, "admin");
  const [channel] = await store().select().from(alertChannels).where(eq(alertChannels.id, id));
  if (!channel) throw new Problem("not-found", "That channel has been removed.");
  return channel;
}
