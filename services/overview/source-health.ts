import type { Log } from "@/db/log/log";
import { openLog, streamsOf } from "@/db/log/open-log";
import { readCollection } from "@/db/queries/collections";
import { readConfigHealth } from "@/db/queries/configs/config-health";
import { listConfigs } from "@/db/queries/configs/list-configs";
import { type ApiUsage, readApiUsage } from "@/db/queries/overview/api-usage";
import { readExtentOutsideRuns } from "@/db/queries/overview/outside-runs";
import { listSources } from "@/db/queries/sources";
import type { Collection } from "@/db/schema/collections";
import type { Source } from "@/db/schema/sources";
import type { Reader } from "@/lib/access";
import type { ConfigHealth } from "@/lib/attention/config-health";
import { ALL_KINDS, type Finding, type FindingKind } from "@/lib/attention/finding";
import { logger } from "@/lib/logger";
import { toProblem } from "@/lib/to-problem";
import { CHECKS } from "@/services/attention/checks";
import { sourcePath } from "@/services/attention/source-path";

/** How a source is doing now. The overview, the metrics and the alerts all start from this. */
export interface SourceHealth {
  source: Source;
  /** Null when it can't be read. */
  log: Log | null;
  configs: ConfigHealth[];
  /** The times of each config's first and last job, and of the first and last exception outside any run. */
  extent: number[];
  apiUsage: ApiUsage | null;
  findings: Finding[];
  /** What could not be looked for, and so may or may not be there. */
  unchecked: FindingKind[];
}

/** A source that is down is a finding beside the others' results. */
export async function readHealth(reader: Reader, names?: string[], now = Date.now()): Promise<SourceHealth[]> {
  const sources = await listSources(reader, names);
  return Promise.all(
    sources.map((source) =>
      examine(reader, source, now).catch((error) => {
        const findings = [unreadable(reader, source, `${source.name} is unreachable`, error)];
        return { source, log: null, configs: [], extent: [], apiUsage: null, findings, unchecked: ALL_KINDS };
      }),
    ),
  );
}

async function examine(reader: Reader, source: Source, now: number): Promise<SourceHealth> {
  const [log, medicLog, collection] = await Promise.all([
    openLog(reader, source),
    streamsOf(source).includes("medic") ? openLog(reader, source, "medic") : null,
    source.kind === "copystorm" ? undefined : readCollection(source.id),
  ]);
  const extents = listConfigs(log);
  const configs = extents.then((found) => readConfigHealth(log, found, knownUntil(collection, now)));
  const apiUsage = medicLog ? readApiUsage(log, medicLog, now) : Promise.resolve(null);
  const checking = Promise.allSettled(
    CHECKS.map(({ run }) => run({ log, medicLog, configs, apiUsage, collection, now })),
  );
  const [outcomes, health, usage, timesOutsideRuns] = await Promise.all([
    checking,
    configs,
    apiUsage.catch(() => null),
    readExtentOutsideRuns(log),
  ]);

  const findings: Finding[] = outcomes
    .flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : []))
    .map((finding) => ({ ...finding, source: source.name }));
  // One table that can't be read must not hide an overdue config.
  const failed = outcomes.find((outcome) => outcome.status === "rejected");
  if (failed) findings.push(unreadable(reader, source, `Part of ${source.name} cannot be read`, failed.reason));
  const unchecked = CHECKS.flatMap(({ finds }, index) => (outcomes[index]?.status === "rejected" ? finds : []));

  const jobTimes = (await extents).flatMap(({ firstAt, lastAt }) => [firstAt ?? [], lastAt ?? []].flat());
  const extent = [...jobTimes, ...timesOutsideRuns];
  return { source, log, configs: health, extent, apiUsage: usage, findings, unchecked };
}

/** A job that started after the last collection isn't here yet, and must not be missed for that. */
function knownUntil(collection: Collection | undefined, now: number): number {
  if (!collection?.startedAt) return now;
  return collection.succeededAt?.getTime() ?? -Infinity;
}

function unreadable(reader: Reader, source: Source, title: string, error: unknown): Finding {
  const problem = toProblem(error);
  // Not thrown on: a fault with one source must not silence the alerts for all of them.
  if (!problem) logger().error({ err: error, source: source.name }, "A source could not be examined");
  const cause = problem?.message ?? "Stormlog met a fault of its own. Its log has the details.";
  return {
    kind: "source-unreachable",
    source: source.name,
    subject: "",
    title,
    detail: reader.kind === "member" ? cause : "",
    ongoing: true,
    since: null,
    path: sourcePath(reader, source),
  };
}
