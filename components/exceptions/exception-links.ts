import type { ExceptionItem } from "@/db/queries/exceptions/exception-item";
import { configName, isOwnId, shortId } from "@/lib/jobs/words";
import { paths } from "@/lib/paths";

export type NamedLink = { text: string; href: string };

export function jobLink({ source, stream, jobId }: ExceptionItem): NamedLink | null {
  if (jobId === null) return null;
  if (stream === "medic") return { text: `Medic ${jobId}`, href: paths.medicRun(source, jobId) };
  return { text: isOwnId(jobId) ? jobId : shortId(jobId), href: paths.job(source, jobId) };
}

export function tableLink({ source, table }: Pick<ExceptionItem, "source" | "table">): NamedLink | null {
  return table ? { text: table, href: paths.table(source, table) } : null;
}

export function configLink({
  source,
  stream,
  configId,
  config,
}: Pick<ExceptionItem, "source" | "stream" | "configId" | "config">): NamedLink | null {
  if (configId === null) return null;
  const href = stream === "medic" ? paths.medic({ source, config: configId }) : paths.config(source, configId);
  return { text: configName(config), href };
}
