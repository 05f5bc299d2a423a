import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { collections } from "@/db/schema/collections";
import { retentionPolicies } from "@/db/schema/retention";
import { sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import { diagnose } from "@/lib/exceptions/diagnosis";
import { fingerprint } from "@/lib/exceptions/fingerprint";
import { seal } from "@/lib/sealed";
import { HOUR } from "@/lib/time/duration";
import { storeRecords } from "@/services/collection/store-records";
import { setWatch } from "@/services/configs/set-watch";
import { setApiBudget } from "@/services/overview/set-api-budget";
import { readHealth } from "@/services/overview/source-health";
import { setGroupStatus } from "@/services/triage/set-group-status";
import { failTable, insertRegularJobs } from "@/testing/regular-jobs";
import { ADMIN, addCopyStormSource, NEVER, setUpStore, VIEWER } from "@/testing/store";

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
  const {
    findings: all,
    configs: [sales],
  } = await health();
  expect(JSON.stringify(all)).not.toContain("PRIVATE");

  await setWatch(ADMIN, { source: sales.source, configId: sales.configId, watch: "retired" });
  expect(await findings("table-failing")).toEqual([]);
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

test("failed DDL is flagged by table, without its text", async () => {
  const { sql, findings } = await healthySource();
  await sql`insert into copyforceddllog values
    ('Lead', 'ALTER PRIVATE', 'PRIVATE', now() - interval '1 hour'), ('Lead', 'ALTER PRIVATE', 'PRIVATE', now() - interval '2 days'),
    ('Case', 'ALTER', '', now()), ('Account', 'ALTER', 'PRIVATE', now() - interval '4 days')`;
  const found = await findings("ddl-failed");
  expect(found).toMatchObject([
    { title: "A schema change failed on Lead", detail: expect.stringMatching(/^2 statements/) },
  ]);
  expect(JSON.stringify(found)).not.toContain("PRIVATE");
});

test("an exception is new only if its group began in the last day", async () => {
  const { sql, index, findings } = await healthySource();
  await failTable(sql, "Lead", 99);
  await index();
  expect(await findings("group-new")).toMatchObject([{ title: "New exception: PSQLException" }]);
  await failTable(sql, "Lead", 10);
  await index();
  expect(await findings("group-new")).toEqual([]);
});

test("a resolved exception that returns is flagged, and a muted one is not", async () => {
  const { sql, index, findings } = await healthySource();
  await sql`insert into copyforcejobexception values (5, '0', null, 'Disk full', null, now() - interval '4 days')`;
  await index();
  const group = fingerprint(diagnose({ message: "Disk full", traceback: null })).groupId;
  await setGroupStatus(ADMIN, { group, status: "resolved" });
  await sql`insert into copyforcejobexception values (100, '0', null, 'Disk full', null, now())`;
  await index();
  const found = await findings("group-regressed");
  expect(found).toMatchObject([{ path: `/exceptions/${group}` }]);
  expect(JSON.stringify(found)).not.toContain("Disk");

  await setGroupStatus(ADMIN, { group, status: "muted" });
  expect(await findings("group-regressed")).toEqual([]);
});

test("a failed scheduled purge is shown to members and not to a link's visitors", async () => {
  const { source, findings } = await healthySource();
  await store().insert(retentionPolicies).values({ sourceId: source.id, failure: "PRIVATE", failedAt: new Date() });
  expect(await findings("purge-failed")).toHaveLength(1);
  const [visited] = await readHealth({ kind: "visitor", sourceIds: [source.id], seesText: false });
  expect(visited).toMatchObject({ findings: [], configs: [{ config: "sales", directory: null }] });
});

test("a collected source is judged as of its last collection, whatever order its jobs arrived in", async () => {
  const [source] = await store().insert(sources).values({ name: "pega", kind: "pega", origin: "settings" }).returning();
  const hoursAgo = (hours) => new Date(Date.now() - hours * HOUR);
  const run = (hours) => ({
    type: "job",
    ref: `run-${hours}`,
    config: "Copier",
    status: "ok",
    endedAt: hoursAgo(hours),
    details: {},
  });
  await storeRecords(
    source,
    Array.from({ length: 60 }, (_, index) => run(index + 6)),
    NEVER,
  );
  const health = async (collection) => {
    await store().update(collections).set(collection).where(eq(collections.sourceId, source.id));
    return (await readHealth(VIEWER, ["pega"]))[0];
  };

  expect(await health({ startedAt: hoursAgo(0), succeededAt: hoursAgo(5.5), error: "No answer" })).toMatchObject({
    configs: [{ state: "ok", rhythm: "Hourly", lastCleanJob: { id: "run-6" } }],
    findings: [{ kind: "collection-failing" }],
  });
  expect((await health({ succeededAt: hoursAgo(0), error: null })).findings).toMatchObject([
    { title: "Copier is overdue" },
  ]);
});

test("a table that the login may not read is a finding that hides no other", async () => {
  const { source, sql, url } = await addCopyStormSource();
  await insertRegularJobs(sql, "sales", { lastAgo: "5 hours" });
  const login = new URL(url);
  login.username = `reader_${login.pathname.slice(1)}`;
  login.password = "reader";
  await sql.unsafe(`create role ${login.username} login password 'reader';
    grant select on all tables in schema public to ${login.username};
    revoke select on copyforceddllog from ${login.username}`);
  await store()
    .update(sources)
    .set({ sealedSecrets: seal({ url: login.href }) })
    .where(eq(sources.id, source.id));

  expect((await readHealth(VIEWER, [source.name]))[0]).toMatchObject({
    findings: [
      { kind: "overdue" },
      { title: `Part of ${source.name} cannot be read`, detail: expect.stringContaining("grant") },
    ],
    unchecked: ["ddl-failed"],
  });
});
