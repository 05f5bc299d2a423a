import * as z from "zod";
import { openLog } from "@/db/log/open-log";
import { listConfigs } from "@/db/queries/configs/list-configs";
import type { Member } from "@/lib/access";
import { textSchema } from "@/lib/input";
import { configName } from "@/lib/jobs/words";
import { Problem } from "@/lib/problem";

export const configReference = z.object({ source: textSchema(64), configId: textSchema(500) });

/** The key of a config's settings, and its name for the audit log. */
export async function findConfig(
  actor: Member,
  { source, configId }: z.output<typeof configReference>,
): Promise<{ key: { sourceId: number; configId: string }; subject: string }> {
  const log = await openLog(actor, source);
  const config = (await listConfigs(log)).find((each) => each.configId === configId);
  if (!config) throw new Problem("not-found", `The source ${source} has no such config.`);
  return { key: { sourceId: log.source.id, configId }, subject: `${source}: ${configName(config.config)}` };
}
