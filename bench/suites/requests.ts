import { FAULT_AND_CHANGE_CASES } from "@/bench/cases/faults-and-changes";
import { JOB_LIST_CASES } from "@/bench/cases/job-lists";
import { JOB_CASES } from "@/bench/cases/jobs";
import { LOOKUP_CASES } from "@/bench/cases/lookups";
import { SETTINGS_CASES } from "@/bench/cases/settings";
import { SHARE_CASES } from "@/bench/cases/shares";
import { TOTALS_CASES } from "@/bench/cases/totals";
import { residentMiB } from "@/bench/harness/memory";
import { timeRequests, warmUp } from "@/bench/harness/requests";
import type { Result } from "@/bench/harness/result";
import type { Site } from "@/bench/harness/site";

export const CASES = [
  ...JOB_LIST_CASES,
  ...JOB_CASES,
  ...TOTALS_CASES,
  ...FAULT_AND_CHANGE_CASES,
  ...LOOKUP_CASES,
  ...SHARE_CASES,
  ...SETTINGS_CASES,
];

/** Every page and API route, on a server that has been in use for a while. */
export function timePagesAndApi(site: Site, only: RegExp): Promise<Result[]> {
  return site.serve(async (served) => {
    await warmUp(served);
    const results = await timeRequests(
      { sql: site.sql, served },
      CASES.filter(({ name }) => only.test(name)),
    );
    return [...results, { name: "server memory afterwards", note: `${await residentMiB(served.pid)} MiB` }];
  });
}
