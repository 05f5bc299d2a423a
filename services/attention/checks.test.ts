import { expect, test } from "vitest";
import { setApiBudget } from "@/services/overview/set-api-budget";
import { readHealth } from "@/services/overview/source-health";
import { failTable, insertRegularJobs } from "@/testing/regular-jobs";
import { ADMIN, addCopyStormSource, setUpStore, VIEWER } from "@/testing/store";

setUpStore();

/** Jobs 1 to 100 of "sales", hourly up to ten minutes ago. */
async function healthySource() {
  const added = await addCopyStormSource();
  await insertRegularJobs(added.sql, "sales", { tables: ["Account", "Case", "Lead"] });
  const health = async () => (await readHealth(VIEWER, [added.source.name]))[0];
  const findings = async (kind) => (await health()).findings.filter((finding) => finding.kind === kind);
  expect((await health()).findings).toEqual([]);
  return { ...added, health, findings };
}

test("a killed job is a problem until a later one finishes, and a warning for a day", async () => {
  const { source, sql } = await addCopyStormSource();
  const failures = async () =>
    (await readHealth(VIEWER, [source.name]))[0].findings.filter(({ kind }) => kind === "job-failed");
  await insertRegularJobs(sql, "weekly", { count: 6, every: "7 days", lastAgo: "2 days" });
  await sql`update copyforcejob set elapsedtime = null where jobid = 6`;
  expect(await failures()).toMatchObject([{ title: "Job 6 of weekly was probably interrupted", ongoing: true }]);

  await insertRegularJobs(sql, "weekly", { count: 2 });
  expect(await failures()).toEqual([]);
  await sql`update copyforcejob set elapsedtime = null where jobid = 7`;
  expect(await failures()).toMatchObject([{ ongoing: false, path: `/jobs/${source.name}/7` }]);
});

test("a job that runs far too long is flagged while it runs and after", async () => {
  const { sql, findings } = await healthySource();
  await sql`update copyforcejob set elapsedtime = null where jobid = 100`;
  expect(await findings("too-long")).toMatchObject([{ title: "Job 100 of sales is taking far too long" }]);
  await sql`update copyforcejob set elapsedtime = 540 where jobid = 100`;
  expect(await findings("too-long")).toMatchObject([{ detail: "9 min, where 1 min is usual." }]);
  await sql`update copyforcejob set elapsedtime = 200 where jobid = 100`;
  expect(await findings("too-long")).toEqual([]);
});

test("jobs of one config overlap; those of two don't", async () => {
  const { sql, findings } = await healthySource();
  await insertRegularJobs(sql, "other", { count: 1, lastAgo: "570 seconds" });
  expect(await findings("overlap")).toEqual([]);
  await sql`update copyforcejob set endtime = starttime + interval '61 minutes' where jobid = 98`;
  expect(await findings("overlap")).toMatchObject([{ title: "Job 99 of sales overlaps job 98" }]);
});

test("a table that was in every job is missed, and one that is sometimes quiet isn't", async () => {
  const { sql, findings } = await healthySource();
  await sql`delete from copyforcejobtable where tablename = 'Case' and jobid = 40`;
  await insertRegularJobs(sql, "sales", { count: 3, every: "70 seconds", lastAgo: "5 minutes" });
  const [finding] = await findings("missing-tables");
  expect(finding.title).toBe("Job 103 of sales lacks 1 table that it always had");
  expect(finding.detail).toMatch(/^Lead:/);
});

test("a table that keeps failing is a problem, and its fault is named without the message", async () => {
  const { sql, index, health, findings } = await healthySource();
  await failTable(sql, "Lead", 100);
  expect(await findings("table-failing")).toEqual([]);
  await failTable(sql, "Lead", 98, 99);
  await index();
  expect(await findings("table-failing")).toMatchObject([
    { title: "Lead keeps failing", detail: expect.stringContaining("3 jobs") },
  ]);
  expect(await findings("missing-tables")).toEqual([]);
  expect(JSON.stringify((await health()).findings)).not.toContain("PRIVATE");
});

test("a spike in deletions links to its job", async () => {
  const { source, sql, findings } = await healthySource();
  await sql`update copyforcejobtable set ndeleted = 40000 where jobid = 97 and tablename = 'Case'`;
  expect(await findings("deletion-spike")).toMatchObject([
    { title: "40,000 records were deleted from Case", path: `/jobs/${source.name}/97` },
  ]);
});

test("CopyStorm's and Medic's API calls of the last 24 hours count against the budget", async () => {
  const { source, sql, index, health, findings } = await healthySource();
  await sql`insert into copyforcemedicjob (jobid, starttime, endtime, ntransactions, status) values
    (1, now() - interval '25 hours', now(), 5000, 'Finished'), (2, now() - interval '23 hours', now(), 560, 'Finished')`;
  await index();
  expect((await health()).apiUsage).toMatchObject({ copystorm: 240, medic: 560, budget: null });

  await setApiBudget(ADMIN, { source: source.name, calls: "1001" });
  expect(await findings("api-budget")).toEqual([]);
  await setApiBudget(ADMIN, { source: source.name, calls: "1000" });
  expect(await findings("api-budget")).toMatchObject([{ detail: "800 of 1,000 calls in 24 hours (80%)." }]);
  await setApiBudget(ADMIN, { source: source.name });
  expect(await findings("api-budget")).toEqual([]);
  await expect(setApiBudget(ADMIN, { source: source.name, calls: "0" })).rejects.toThrow(/^calls: must be/);
});

test("a stuck Medic run is flagged for two weeks", async () => {
  const { sql, index, findings } = await healthySource();
  await sql`insert into copyforcemedicjob (jobid, starttime, status) values
    (1, now() - interval '20 days', 'Running'), (2, now() - interval '2 days', 'Running'), (3, now(), 'Running')`;
  await index();
  expect(await findings("medic-stuck")).toMatchObject([{ title: "Medic run 2 is stuck" }]);
});
