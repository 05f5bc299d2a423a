import type { Log } from "@/db/log/log";
import type { WatchedConfig } from "@/db/queries/configs/config-health";
import { findMissingTables } from "@/db/queries/configs/missing-tables";
import { remember } from "@/db/queries/configs/remember";
import { hasFinished } from "@/lib/attention/config-health";
import { plural } from "@/lib/format";
import { configName } from "@/lib/jobs/words";
import { paths } from "@/lib/paths";
import type { Check } from "./check";

const MOST_NAMES = 5;
/** In older versions a job looks finished from its first table on, so it gets this many usual durations first. */
const TIME_TO_FINISH = 3;

export const checkMissingTables: Check = async ({ log, configs, now }) => {
  if (log.source.kind !== "copystorm") return [];
  const watched = (await configs).filter(({ watch }) => watch === "watched");
  return (await Promise.all(watched.map((config) => checkConfig(log, config, now)))).flat();
};

async function checkConfig(log: Log, config: WatchedConfig, now: number): ReturnType<Check> {
  const startedBy = now - TIME_TO_FINISH * (config.usualDuration?.usual ?? 0);
  const job = config.runs.find((run) => hasFinished(run) && Number(run.at) <= startedBy);
  if (!job) return [];
  const jobIds = [job.key, ...config.baselineJobIds.filter((id) => id < job.key)];
  const evidence = [job.key, job.lastActiveAt, jobIds.length];
  const names = await remember(log, `missing tables ${config.configId}`, evidence, () =>
    findMissingTables(log, jobIds),
  );
  if (names.length === 0) return [];
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : "";
  return [
    {
      kind: "missing-tables",
      subject: config.configId,
      title: `Job ${job.id} of ${configName(config.config)} lacks ${plural(names.length, "table")} that it always had`,
      detail: `${names.slice(0, MOST_NAMES).join(", ")}${more}: quiet, or no longer selected or visible to the Salesforce user.`,
      ongoing: true,
      since: job.at,
      path: paths.job(config.source, job.id),
    },
  ];
}
