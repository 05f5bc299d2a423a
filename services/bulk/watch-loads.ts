import { realClock } from "@/collectors/clock";
import { readJobIdFile } from "@/collectors/salesforce-bulk/find-jobs";
import { listSources } from "@/db/queries/sources";
import { assertRole, type Member } from "@/lib/access";
import { isProblem, Problem } from "@/lib/problem";
import { takesOnlyFiles } from "@/services/collection/source-settings";
import { liveLoads } from "./live-loads";
import type { LoadFinder, LoadView } from "./load-view";
import { storedLoads } from "./stored-loads";

export interface Watch {
  jobIds: string[];
  jobIdFile?: string;
  /** Every Salesforce Bulk source, if left out. */
  source?: string;
  /** Without it, each job is looked at once. */
  wait?: { timeout: number; interval: number; onSetback: (message: string) => void };
}

/** The last look at each job. One that Salesforce gave no answer about before the time ran out has none. */
export async function watchLoads(
  member: Member,
  watch: Watch,
  stop: AbortSignal,
): Promise<Map<string, LoadView | undefined>> {
  assertRole(member, "admin");
  const { jobIds, jobIdFile, source, wait } = watch;
  const filed = jobIdFile ? await readJobIdFile(jobIdFile, stop) : [];
  const loads = new Map<string, LoadView | undefined>([...jobIds, ...filed].map((jobId) => [jobId, undefined]));
  const finders = await findersOf(member, source, stop);

  const over = new AbortController();
  const isFinished = (): boolean => [...loads.values()].every((load) => load?.finished);

  async function look(): Promise<void> {
    for (const [jobId, known] of loads) {
      if (known?.finished) continue;
      const load = await findLoad(finders, jobId);
      if (!over.signal.aborted) loads.set(jobId, load);
    }
  }

  if (!wait) return look().then(() => loads);

  const signal = AbortSignal.any([stop, over.signal]);
  const keepLooking = async (): Promise<void> => {
    for (;;) {
      await look().catch((error) => {
        // An outage may pass. A refused login or an unknown job won't.
        if (!isProblem(error) || error.kind !== "unavailable") throw error;
        wait.onSetback(error.message);
      });
      if (isFinished()) return;
      await realClock.sleep(wait.interval, signal);
    }
  };
  try {
    // A race, so that not even a call that hangs outlasts the time limit.
    await Promise.race([keepLooking(), realClock.sleep(wait.timeout, signal)]);
    return loads;
  } finally {
    over.abort();
  }
}

/** Salesforce comes first. Stormlog's copy answers for jobs that it has forgotten, and for sources that only take files. */
async function findersOf(member: Member, name: string | undefined, stop: AbortSignal): Promise<LoadFinder[]> {
  const named = await listSources(member, name === undefined ? undefined : [name]);
  const sources = named.filter(({ kind }) => kind === "salesforce-bulk");
  if (sources.length === 0) {
    const fault = name === undefined ? "There is no Salesforce Bulk source" : `${name} is not a Salesforce Bulk source`;
    throw new Problem("invalid", `${fault}. Add one in Settings, or import a status file.`);
  }
  return [
    ...sources.filter((source) => !takesOnlyFiles(source)).map((source) => liveLoads(source, stop)),
    ...sources.map((source) => storedLoads(member, source)),
  ];
}

/** One org that is down doesn't hide a job that another knows. Stormlog's copy, which may lag, doesn't stand in for it. */
async function findLoad(finders: LoadFinder[], jobId: string): Promise<LoadView> {
  let setback: Problem | undefined;
  for (const find of finders) {
    try {
      const load = await find(jobId);
      if (load && (load.live || !setback)) return load;
    } catch (error) {
      if (!isProblem(error)) throw error;
      setback ??= error;
    }
  }
  throw (
    setback ?? new Problem("not-found", `No source knows the job ${jobId}. Salesforce forgets jobs after seven days.`)
  );
}
