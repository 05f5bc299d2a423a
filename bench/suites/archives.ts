import assert from "node:assert";
import { holds, one } from "@/bench/cases/draws";
import { type RequestCase, timeRequests } from "@/bench/harness/requests";
import type { Result } from "@/bench/harness/result";
import type { Site } from "@/bench/harness/site";

const DAYS_PURGED = 90;

/** `deleted` is how many jobs plain SQL misses after the purge. */
export function archiveCases(id: string, deleted: number): RequestCase[] {
  return [
    { name: "/retention/ID", draw: () => ({ path: `/retention/${id}`, check: holds(deleted.toLocaleString("en")) }) },
    {
      name: "/api/v1/purges",
      draw: () => ({
        path: "/api/v1/purges",
        check: (body) => assert.equal(JSON.parse(body).items[0].rows.CopyForceJob, deleted),
      }),
    },
    {
      name: "/api/v1/purges/ID/archive",
      draw: () => ({ path: `/api/v1/purges/${id}/archive`, check: holds("manifest.json") }),
    },
  ];
}

/** What there is to see and download after a purge of the oldest three months. */
export function timeArchives(original: Site): Promise<Result[]> {
  return original.onCopy(async (site) => {
    const { sql } = site;
    const { days, jobs } = await one(
      sql`select current_date - min(starttime)::date as days, count(*)::int as jobs from copyforcejob`,
    );
    const { id } = JSON.parse(
      (await site.run(["purge", "--older-than", `${days - DAYS_PURGED}d`, "--yes", "--json"])).stdout,
    );
    const { left } = await one(sql`select count(*)::int as left from copyforcejob`);
    await site.run(["sync"]);
    return site.serve((served) => timeRequests({ sql, served }, archiveCases(id, jobs - left)));
  });
}
