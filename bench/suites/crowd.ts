import assert from "node:assert";
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { anyRow, one } from "@/bench/cases/draws";
import { peakDuring, residentMiB } from "@/bench/harness/memory";
import { send, warmUp } from "@/bench/harness/requests";
import { perSecond, type Result, summarise, timed } from "@/bench/harness/result";
import type { Served, Site } from "@/bench/harness/site";
import { quantile } from "@/lib/statistics";
import { SECOND } from "@/lib/time/duration";
import { ageOfOldestThird } from "./purge";

const PEOPLE = 50;
const REFRESH_MS = 10 * SECOND;
/** The lists that have live refresh. */
const PAGES = ["/", "/jobs", "/jobs?status=exceptions", "/exceptions", "/exceptions/occurrences"];

/** What a page's live refresh asks for: its components, without the HTML. */
async function refresh(served: Served, path: string): Promise<void> {
  const headers = { ...served.signedIn, rsc: "1" };
  const body = await send(served, `${path}${path.includes("?") ? "&" : "?"}_rsc`, { headers });
  assert.doesNotMatch(body, /"digest"|"kind":"unavailable"/);
}

async function watch(served: Served, person: number, over: AbortSignal, note: (ms: number) => void): Promise<void> {
  await sleep((person / PEOPLE) * REFRESH_MS);
  while (!over.aborted) {
    note((await timed(() => refresh(served, PAGES[person % PAGES.length] ?? ""))).ms);
    await sleep(REFRESH_MS, undefined, { signal: over }).catch(() => {});
  }
}

/** A job with its tables every second, as a very busy CopyStorm would write them. */
async function writeJobs({ sql }: Site, over: AbortSignal): Promise<void> {
  const model = await anyRow(sql, "copyforcejob");
  while (!over.aborted) {
    const { jobid } =
      await one(sql`insert into copyforcejob (jobid, starttime, endtime, elapsedtime, ncopied, nexceptions, configfilename, configfiledir)
      select max(jobid) + 1, now(), now(), 1, 20, 0, ${model.configfilename}, ${model.configfiledir} from copyforcejob returning jobid`);
    await sql`insert into copyforcejobtable (jobid, tablename, starttime, endtime, nread, ncopied, elapsedtime)
      select ${jobid}, 'Custom_Object_' || n || '__c', now(), now(), 1, 1, 1 from generate_series(101, 120) as n`;
    await sleep(SECOND);
  }
}

async function sourceLoad({ sql }: Site): Promise<{ transactions: number; busyMs: number }> {
  const row = await one(
    sql`select xact_commit::float8, active_time from pg_stat_database where datname = current_database()`,
  );
  return { transactions: row.xact_commit, busyMs: row.active_time };
}

/** What the source carries while the work goes on. */
async function describeLoad(site: Site, work: () => Promise<unknown>): Promise<string> {
  const before = await sourceLoad(site);
  const { ms } = await timed(work);
  const after = await sourceLoad(site);
  const busy = ((after.busyMs - before.busyMs) / ms).toFixed(2);
  return `${perSecond(after.transactions - before.transactions, ms, "transactions")}, ${busy} connections busy`;
}

/** Fifty people with live refresh while CopyStorm writes, first alone and then during a purge. Any error fails it. */
export function timeCrowd(original: Site): Promise<Result[]> {
  return original.onCopy(async (site) => {
    await site.run(["sync"]);
    const purge = ["purge", "--older-than", await ageOfOldestThird(site), "--yes", "--include", "ddl,field-history"];
    return site.serve(async (served) => {
      await warmUp(served);
      for (const path of PAGES) await refresh(served, path);
      const over = new AbortController();
      setMaxListeners(PEOPLE, over.signal);
      let times: number[] = [];

      async function timePhase(name: string, work: () => Promise<unknown>): Promise<Result> {
        times = [];
        const phase = timed(() => describeLoad(site, work));
        const peakMiB = await peakDuring(phase, SECOND, () => residentMiB(served.pid));
        const { ms, value: load } = await phase;
        const note = `95th percentile ${quantile(times, 0.95)?.toFixed(0)} ms over ${Math.round(ms / SECOND)} s, ${peakMiB} MiB`;
        return summarise(name, times, `${note}; on the source ${load}`);
      }
      async function timePhases(): Promise<Result[]> {
        const alone = await timePhase("fifty people", () => sleep(2 * REFRESH_MS));
        return [alone, await timePhase("fifty people during a purge", () => site.run(purge))];
      }
      const [results] = await Promise.all([
        timePhases().finally(() => over.abort()),
        writeJobs(site, over.signal),
        ...Array.from({ length: PEOPLE }, (_, person) => watch(served, person, over.signal, (ms) => times.push(ms))),
      ]);
      return results;
    });
  });
}
