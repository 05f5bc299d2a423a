import { FAULT_AND_CHANGE_CASES } from "@/bench/cases/faults-and-changes";
import { JOB_LIST_CASES } from "@/bench/cases/job-lists";
import { JOB_CASES } from "@/bench/cases/jobs";
import { OTHER_CASES } from "@/bench/cases/other-routes";
import { TOTALS_CASES } from "@/bench/cases/totals";
import { residentMiB } from "@/bench/harness/memory";
import { get, timeRequests } from "@/bench/harness/requests";
import type { Result } from "@/bench/harness/result";
import type { Site } from "@/bench/harness/site";

const CASES = [...JOB_LIST_CASES, ...JOB_CASES, ...TOTALS_CASES, ...FAULT_AND_CHANGE_CASES, ...OTHER_CASES];
const WARM_UP_ROUNDS = 100;

/** Every page and API route, on a server that has been in use for a while. */
export function timePagesAndApi(site: Site, only: RegExp): Promise<Result[]> {
  return site.serve(async (served) => {
    for (let round = 0; round < WARM_UP_ROUNDS; round++) {
      for (const path of ["/", "/jobs", `/jobs/copystorm/${round + 1}`, "/tables", "/api/v1/jobs", "/api/v1/overview"])
        await get(served, path);
    }
    const results = await timeRequests(
      { sql: site.sql, served },
      CASES.filter(({ name }) => only.test(name)),
    );
    return [...results, { name: "server memory afterwards", note: `${await residentMiB(served.pid)} MiB` }];
  });
}
