import { text } from "node:stream/consumers";
import { beforeAll, expect, it } from "vitest";
import { csvLine } from "@/lib/web/csv";
import { allPages } from "@/testing/all-pages";
import { insertRandomJobs } from "@/testing/random-jobs";
import { ADMIN, addCopyStormSource, setUpStore } from "@/testing/store";
import { exportJobs } from "./export-jobs";
import { jobFiltersSchema } from "./job-filters";
import { JOB_SORT_KEYS } from "./job-sort";
import { listJobs } from "./list-jobs";

setUpStore();

beforeAll(async () => {
  const east = await addCopyStormSource({ name: "east", timeZone: "Asia/Tokyo" });
  const west = await addCopyStormSource({ name: "west" });
  await insertRandomJobs(east.sql, { count: 60, days: 6 });
  await insertRandomJobs(west.sql, { count: 40, days: 6, seed: 0.2 });
  await east.sql`update copyforcejob set configfilename = '=a "b", c', copystormversion = '(1);', ndeleted = -1 where jobid = 1`;
  await east.sql`insert into copyforcejob (jobid) values (-4)`;
  await east.index();
});

it.each([
  ...JOB_SORT_KEYS.flatMap((key) => [{ sort: key }, { sort: `-${key}` }]),
  { status: "exceptions", from: "now-3d" },
  { table: "Account", minDuration: "1" },
  { q: "b" },
])("prints what the CSV writer makes of the list, with %j", async (fields) => {
  const filters = jobFiltersSchema.parse({ ...fields, limit: 23 });
  const items = await allPages((cursor) => listJobs(ADMIN, { ...filters, cursor }));
  expect(items).not.toEqual([]);
  expect(await text(exportJobs(ADMIN, filters, "jobs"))).toBe(items.map(Object.values).map(csvLine).join(""));
});
