import { expect, test } from "vitest";
import { listPins } from "@/db/queries/retention/pins";
import { store } from "@/db/store";
import { describeSkipped } from "@/lib/retention/purge";
import { pinJob, unpinJob } from "@/services/retention/pin-job";
import { repoint } from "@/testing/copystorm-forms";
import { closeCommitGate } from "@/testing/purge/commit-gate";
import { jobIds, nonZero } from "@/testing/purge/history";
import { confirm, finish, preview, purge, reload, run, sourceWithHistory } from "@/testing/purge/purging";
import { ADMIN, addCopyStormSource, setUpStore } from "@/testing/store";
import { previewChosenJobs } from "./preview-purge";

setUpStore();

test("the preview names each kept job with its reason", async () => {
  const { source, sql } = await sourceWithHistory();
  await sql`update copyforcejob set starttime = null, endtime = null where jobid = 1`;
  await sql`update copyforcejobtable set endtime = now() - interval '10 days' where jobid = 2 and tablename = 'Table1'`;
  await sql`update copyforcejobtable set endtime = now() where jobid = 3 and tablename = 'Table1'`;
  await sql`update copyforcejob set configfilename = null where jobid in (8, 9, 10)`;
  await sql`insert into copyforcejob (jobid, starttime, configfilename) values (99, '2020-01-01', 'main.copyStorm')`;
  await sql`insert into copyforceddllog (command) values ('no date')`;
  await pinJob(ADMIN, { source: source.name, job: "4" });

  const purged = await purge(source, { jobs: "90d", jobsWithExceptions: "200d", ddl: "90d" });
  const kept = Object.fromEntries(
    purged.plan.kept.filter(({ of }) => of === "jobs").map(({ reason, examples }) => [reason, examples.join()]),
  );
  expect(kept).toEqual({
    "no-date": "1",
    "later-activity": "2",
    active: "3",
    pinned: "4",
    "newest-clean": "9",
    newest: "10",
    exceptions: "20",
    "highest-id": "99",
  });
  expect(purged.plan.kept).toContainEqual({
    reason: "no-date",
    of: { table: "CopyForceDDLLog" },
    count: 1,
    examples: [],
  });
  expect(await jobIds(sql)).toEqual([1, 2, 3, 4, 9, 10, 20, 21, 99]);
  expect(purged.plan.chart.reduce((sum, bar) => sum + bar.goes, 0)).toBe(13);
  expect(purged.plan.chart.reduce((sum, bar) => sum + bar.stays, 0)).toBe(8);
});

test("each batch checks the rules again, and deletes nothing that the preview didn't count", async () => {
  const { source, sql } = await sourceWithHistory({ fieldChanges: 10 });
  const planned = await preview(source, { jobs: "90d", fieldHistory: "90d" });

  await pinJob(ADMIN, { source: source.name, job: "2" });
  await sql`insert into copyforcejobtable (jobid, tablename) values (3, 'Late')`;
  await sql`update copyforcejob set starttime = starttime - interval '1 second' where jobid = 4`;
  await sql`update copyforcejob set endtime = now() where jobid = 5`;
  await sql`update copyforcejob set nexceptions = 1 where jobid in (5, 21)`;
  await sql`delete from copyforcejob where jobid = 6`;
  await sql`insert into copyforcejob (jobid, starttime, configfilename) values (0, '2020-01-01', 'main.copyStorm')`;
  await sql`insert into copyforcefieldhistory (id, createddate) values ('late', now() - interval '101 days')`;

  const purged = await run(planned);
  expect(await jobIds(sql)).toEqual([0, 2, 3, 4, 5, 19, 21]);
  expect(purged.progress.skippedJobs).toEqual({ pinned: 1, changed: 2, active: 1, gone: 1, "newest-clean": 1 });
  expect(await sql`select from copyforcejobtable where jobid = 6`).toHaveLength(3);
  expect([...(await sql`select id from copyforcefieldhistory`)]).toEqual([{ id: "late" }]);
});

test("rows orphaned after the preview are left for the next purge", async () => {
  const { source, sql } = await sourceWithHistory();
  await pinJob(ADMIN, { source: source.name, job: "2" });
  await sql`delete from copyforcejob where jobid = 1`;
  const planned = await preview(source);
  await sql`delete from copyforcejob where jobid = 2`;

  const { plan, progress } = await run(planned);
  expect(await sql`select from copyforcejobtable where jobid = 2`).toHaveLength(3);
  expect(describeSkipped(plan, progress)).toEqual(["3 rows of CopyForceJobTable: Changed since the preview"]);
  expect(nonZero((await purge(source)).progress.deleted)).toEqual({ copyforcejobtable: 6 });
});

test("a pin placed during a purge holds, unless its job is in the batch being committed", async () => {
  const { source, sql } = await sourceWithHistory();
  const gate = await closeCommitGate(sql, "delete on copyforcejob");
  const planned = await preview(source);
  await confirm(planned);
  const finished = finish(planned);
  await gate.reached();

  await expect(pinJob(ADMIN, { source: source.name, job: "1" })).rejects.toThrow("A purge is at this job right now");
  await pinJob(ADMIN, { source: source.name, job: "18" });
  await gate.open();
  expect((await finished).progress.skippedJobs).toEqual({ pinned: 1 });
  expect(await jobIds(sql)).toEqual([18, 21]);
});

test("a pin outlasts a new server and holds through any source, but not for another job with its id", async () => {
  const { source, url } = await sourceWithHistory();
  const replacement = await sourceWithHistory();
  await replacement.sql`update copyforcejob set starttime = starttime - interval '9 days' where jobid = 3`;
  for (const job of ["2", "3"]) await pinJob(ADMIN, { source: source.name, job });
  const pinned = async (through: typeof source) => (await preview(through)).plan.kept.flatMap((kept) => kept.examples);

  expect(await pinned(await repoint((await addCopyStormSource()).source, { url }))).toEqual(["2", "3"]);
  expect(await pinned(await repoint(source, { url: replacement.url }))).toEqual(["2"]);

  for (const { id } of await listPins(store(), { source, identity: "" })) await unpinJob(ADMIN, { id });
  expect(await pinned(source)).toEqual([]);
});

test("chosen jobs go whatever their age, under the same rules", async () => {
  const { source, sql } = await sourceWithHistory({ jobs: 4 });
  await sql`update copyforcejob set starttime = now() - interval '3 days', endtime = now() - interval '3 days' where jobid = 4`;
  const id = await previewChosenJobs(ADMIN, { source: source.name, job: ["2", "4", "5", "77", "x"] });

  const { plan } = await run(await reload({ id }));
  expect(await jobIds(sql)).toEqual([1, 3, 5]);
  expect(plan.kept.map(({ reason, count }) => [reason, count])).toEqual([
    ["highest-id", 1],
    ["gone", 2],
  ]);
});

test("field history can be limited to some tables, in any letter case, and leaves jobs alone", async () => {
  const { source, sql } = await sourceWithHistory({ fieldChanges: 20 });
  const { progress } = await purge(source, { fieldHistory: "90d", fieldHistoryTables: "account, it's\\" });
  expect(progress.deleted).toEqual({ CopyForceFieldHistory: 10 });
  expect([...(await sql`select distinct tablename from copyforcefieldhistory`)]).toEqual([{ tablename: "Case" }]);
});
