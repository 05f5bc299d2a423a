import { expect, test } from "vitest";
import { openLog } from "@/db/log/open-log";
import { countJobs } from "@/db/queries/jobs/count-jobs";
import { findJob, readJobTables } from "@/db/queries/jobs/find-job";
import { jobFiltersSchema } from "@/db/queries/jobs/job-filters";
import { listJobs } from "@/db/queries/jobs/list-jobs";
import { JOB_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { DAY, HOUR } from "@/lib/time/duration";
import { ALL_TIME } from "@/lib/time/time-range";
import { storeRecords } from "@/services/collection/store-records";
import { indexSource } from "@/services/indexer/index-source";
import { allPages } from "@/testing/all-pages";
import { addCollectedSource, jobRecord } from "@/testing/collected-source";
import { repoint } from "@/testing/copystorm-forms";
import { ADMIN, addCopyStormSource, NEVER, setUpStore } from "@/testing/store";

setUpStore();

const hour = (hours: number) => new Date(Date.UTC(2024, 0, 1) + hours * HOUR);

test("jobs that arrived in any order merge with CopyStorm's by time, page after page, while a source is down", async () => {
  const [scribe, pega] = [await addCollectedSource("scribe", "scribe"), await addCollectedSource("pega", "pega")];
  await storeRecords(
    scribe,
    [jobRecord("undated"), ...[9, 0, 6, 3].map((at) => jobRecord(`s${at}`, { startedAt: hour(at) }))],
    NEVER,
  );
  await storeRecords(
    pega,
    [1, 7, 4].map((at) => jobRecord(`p${at}`, { endedAt: hour(at) })),
    NEVER,
  );
  const { sql, url } = await addCopyStormSource({ name: "backup" });
  for (const at of [2, 5, 8])
    await sql`insert into copyforcejob (jobid, starttime) values (${at}, ${hour(at).toISOString()})`;
  await repoint((await addCopyStormSource({ name: "down" })).source, { url: `${url}_gone` });

  const source = ["scribe", "pega", "backup", "down"];
  const page = (more: object) => listJobs(ADMIN, jobFiltersSchema.parse({ source, limit: "2", ...more }));
  const ids = async (more = {}) => (await allPages((cursor) => page({ cursor, ...more }))).map(({ id }) => id);
  const newestFirst = ["s9", 8, "p7", "s6", 5, "p4", "s3", 2, "p1", "s0"];
  expect(await ids()).toEqual([...newestFirst, "undated"]);
  expect(await ids({ sort: "id" })).toEqual([...newestFirst.toReversed(), "undated"]);
  expect(await ids({ from: hour(4).toISOString(), to: hour(7).toISOString() })).toEqual(["s6", 5, "p4"]);
  expect((await page({})).unavailable).toMatchObject([{ source: "down" }]);
  expect((await countJobs(ADMIN, jobFiltersSchema.parse({ source }))).total).toBe(11);
});

test("a job finds the rows that came before it, and what isn't reported is absent", async () => {
  const source = await addCollectedSource("salesforce-bulk", "bulk");
  const failure = { type: "exception", message: "DUPLICATE_VALUE" } as const;
  await storeRecords(
    source,
    [
      { ...failure, key: "1", jobRef: "load" },
      { ...failure, key: "2" },
      { type: "job-table", key: "t", jobRef: "load", table: "Case", copied: 4 },
    ],
    NEVER,
  );
  await storeRecords(
    source,
    [jobRecord("load", { startedAt: hour(0), endedAt: hour(1), copied: 4, nativeStatus: "Closed" })],
    NEVER,
  );

  const log = await openLog(ADMIN, "bulk");
  const found = await findJob(log, "load");
  expect(found).toMatchObject({
    id: "load",
    statusWord: "Closed",
    seconds: 3600,
    exceptionCount: 1,
    failed: null,
    deleted: null,
  });
  expect(await readJobTables(log, found)).toMatchObject([{ name: "Case", copied: 4, read: null }]);
  await expect(findJob(await openLog(ADMIN, "scribe"), "load")).rejects.toThrow(/no such job/);
});

test("totals follow a job that is rewritten, or gains an exception, after it was indexed", async () => {
  const source = await addCollectedSource("scribe", "indexed");
  const totals = async () =>
    readTotals(await openLog(ADMIN, source), JOB_SUMMARY, {
      range: ALL_TIME,
      measures: ["runs", "copied", "exceptionCount"],
    });
  await storeRecords(
    source,
    [0, 1, 2].map((at) => jobRecord(`j${at}`, { startedAt: hour(at), copied: 10 })),
    NEVER,
  );
  await indexSource(source, {}, NEVER);
  await storeRecords(source, [jobRecord("j1", { startedAt: hour(1), copied: 15 })], NEVER);
  expect(await totals()).toMatchObject([{ runs: 3, copied: 35, exceptionCount: 0 }]);

  await indexSource(source, {}, NEVER);
  await storeRecords(source, [{ type: "exception", key: "late", jobRef: "j0", message: "m" }], NEVER);
  expect(await totals()).toMatchObject([{ runs: 3, copied: 35, exceptionCount: 1 }]);
});

test("a job that has been running for over a week stops counting as running, and keeps the system's word", async () => {
  const source = await addCollectedSource("scribe", "stale");
  const running = (days: number) =>
    jobRecord(`${days}`, {
      status: "running",
      nativeStatus: "InProgress",
      startedAt: new Date(Date.now() - days * DAY),
    });
  await storeRecords(source, [running(6), running(8)], NEVER);
  const { items } = await listJobs(ADMIN, jobFiltersSchema.parse({ source: "stale" }));
  expect(items).toMatchObject([{ status: "running" }, { status: "interrupted", statusWord: "InProgress" }]);
});
