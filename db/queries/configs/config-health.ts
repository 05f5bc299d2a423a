import { eq } from "drizzle-orm";
import { isAnyId } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import { type ConfigSetting, configSettings } from "@/db/schema/watching";
import { store } from "@/db/store";
import { type ConfigHealth, hasFinished, type Run, stateOf, type Watch } from "@/lib/attention/config-health";
import { describeCadence } from "@/lib/cadence/describe";
import { type Cadence, type Expectation, expectNext } from "@/lib/cadence/expectation";
import { SECOND } from "@/lib/time/duration";
import { type Habits, RECENT_RUNS, readHabits } from "./config-habits";
import type { ConfigExtent } from "./list-configs";

type KeyedRun = Run & { key: number; directory: string | null };

export interface WatchedConfig extends ConfigHealth {
  runs: KeyedRun[];
  baselineJobIds: number[];
}

/** `knownUntil` is the present for a source that is read live, and the last collection for any other. */
export async function readConfigHealth(
  log: Log,
  configs: ConfigExtent[],
  knownUntil: number,
): Promise<WatchedConfig[]> {
  const learned = await Promise.all(configs.map(async (config) => ({ config, habits: await readHabits(log, config) })));
  const [runsById, allSettings] = await Promise.all([
    readRuns(
      log,
      learned.flatMap(({ habits }) => habits.shownJobIds),
    ),
    store().select().from(configSettings).where(eq(configSettings.sourceId, log.source.id)),
  ]);

  return learned.map(({ config: { configId, config }, habits }) => {
    const setting = allSettings.find((row) => row.configId === configId);
    const shown = habits.shownJobIds.flatMap((id) => runsById.get(id) ?? []);
    const runs = shown.slice(0, RECENT_RUNS);
    const watch = watchOf(setting, runs);
    const cadence = cadenceOf(setting, habits);
    const { nextExpected, overdueAfter } = watch === "watched" ? expectAfter(cadence, runs) : NOTHING_EXPECTED;
    const outlook = { watch, cadence, runs, nextExpectedAt: toDate(nextExpected), overdueAfter: toDate(overdueAfter) };
    return {
      ...outlook,
      source: log.source.name,
      configId,
      rhythm: cadence.kind === "cron" ? describeCadence(cadence, cadence.zone, knownUntil) : habits.rhythmInWords,
      config,
      directory: runs[0]?.directory ?? null,
      state: stateOf(outlook, knownUntil),
      lastCleanJob: shown.find((run) => run.status === "ok") ?? null,
      lastFinishedJob: runs.find(hasFinished) ?? newestOf(shown.filter(hasFinished)),
      usualDuration: habits.usualDuration,
      baselineJobIds: habits.baselineJobIds,
    };
  });
}

const NOTHING_EXPECTED: Expectation = { nextExpected: null, overdueAfter: null };

async function readRuns(log: Log, ids: number[]): Promise<Map<number, KeyedRun>> {
  const { ref, status, at, startedAt, endedAt, lastActiveAt, seconds, copied, exceptionCount } = jobs;
  const columns = { ref, status, at, startedAt, endedAt, lastActiveAt, seconds, copied, exceptionCount };
  const rows = await log.db
    .select({ ...columns, key: jobs.id, directory: jobs.configDirectory })
    .from(log.jobs)
    .where(isAnyId(jobs.id, ids));
  return new Map(
    rows.map(({ ref, ...row }) => [row.key, { ...row, id: log.source.kind === "copystorm" ? row.key : ref }]),
  );
}

/** A retired config that runs again is evidently back in use. */
function watchOf(setting: ConfigSetting | undefined, [last]: Run[]): Watch {
  if (!setting || (setting.watch === "retired" && last?.at && last.at > setting.watchChangedAt)) return "watched";
  return setting.watch;
}

function cadenceOf(setting: ConfigSetting | undefined, { rhythm }: Habits): Cadence {
  if (!setting?.cron) return rhythm;
  return {
    kind: "cron",
    cron: setting.cron,
    zone: setting.timeZone ?? "UTC",
    grace: (setting.graceSeconds ?? 0) * SECOND,
  };
}

function expectAfter(cadence: Cadence, runs: Run[]): Expectation {
  const last = runs.find((run) => run.at !== null);
  if (!last) return NOTHING_EXPECTED;
  const start = Number(last.at);
  return expectNext(cadence, { start, activeUntil: Math.max(start, Number(last.lastActiveAt ?? start)) });
}

function newestOf(runs: Run[]): Run | null {
  return runs.sort((a, b) => Number(b.at) - Number(a.at))[0] ?? null;
}

function toDate(time: number | null): Date | null {
  return time === null ? null : new Date(time);
}
