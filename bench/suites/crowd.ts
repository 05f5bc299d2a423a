import { setTimeout as sleep } from "node:timers/promises";
import { anyRow, one } from "@/bench/cases/draws";
import { peakDuring, residentMiB } from "@/bench/harness/memory";
import { get } from "@/bench/harness/requests";
import { type Result, summarise, timed } from "@/bench/harness/result";
import type { Served, Site } from "@/bench/harness/site";
import { quantile } from "@/lib/statistics";
import { SECOND } from "@/lib/time/duration";
import { ageOfOldestThird } from "./purge";

const PEOPLE = 50;
const REFRESH_MS = 10 * SECOND;
const LENGTH_MS = 40 * SECOND;
const PAGES = ["/", "/jobs", "/jobs?status=exceptions", "/exceptions", "/tables"];

async function watch(served: Served, person: number, until: number, times: number[]): Promise<void> {
  await sleep((person / PEOPLE) * REFRESH_MS);
  while (Date.now() < until) {
    times.push((await timed(() => get(served, PAGES[person % PAGES.length] ?? ""))).ms);
    await sleep(REFRESH_MS);
  }
}

/** A job with its tables every second, as a very busy CopyStorm would write them. */
async function writeJobs({ sql }: Site, until: number): Promise<void> {
  const model = await anyRow(sql, "copyforcejob");
  while (Date.now() < until) {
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

/** Fifty people with live refresh, during a purge and while CopyStorm writes. Any error fails it. */
export function timeCrowd(original: Site): Promise<Result[]> {
  return original.onCopy(async (site) => {
    await site.run(["sync"]);
    const age = await ageOfOldestThird(site);
    return site.serve(async (served) => {
      for (const path of PAGES) await get(served, path);
      const [before, until, times] = [await sourceLoad(site), Date.now() + LENGTH_MS, [] as number[]];
      const crowd = Promise.all([
        ...Array.from({ length: PEOPLE }, (_, person) => watch(served, person, until, times)),
        writeJobs(site, until),
        sleep(REFRESH_MS).then(() =>
          site.run(["purge", "--older-than", age, "--yes", "--include", "ddl,field-history"]),
        ),
      ]);
      const peakMiB = await peakDuring(crowd, SECOND, () => residentMiB(served.pid));
      await crowd;
      const after = await sourceLoad(site);
      const seconds = (Date.now() - until + LENGTH_MS) / SECOND;
      const load = `${Math.round((after.transactions - before.transactions) / seconds)} transactions a second, ${((after.busyMs - before.busyMs) / SECOND / seconds).toFixed(2)} connections busy`;
      return [
        summarise(
          "fifty people during a purge",
          times,
          `95th percentile ${quantile(times, 0.95)?.toFixed(0)} ms, ${peakMiB} MiB; on the source ${load}`,
        ),
      ];
    });
  });
}
