// Sources share their tables, so a wrong plan gives the right answer and only shows in how many rows it reads.
import { sql } from "drizzle-orm";
import { beforeAll, expect, test } from "vitest";
import { openLog } from "@/db/log/open-log";
import { readConfigHistory } from "@/db/queries/jobs/config-history";
import { findJob } from "@/db/queries/jobs/find-job";
import { store } from "@/db/store";
import { JOB_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { HOUR } from "@/lib/time/duration";
import { ALL_TIME } from "@/lib/time/time-range";
import { storeRecords } from "@/services/collection/store-records";
import { indexSource } from "@/services/indexer/index-source";
import { addCollectedSource, jobRecord } from "@/testing/collected-source";
import { ADMIN, NEVER, setUpStore } from "@/testing/store";

setUpStore();

const JOBS = 6000;
const FEW = 100;
const hour = (hours: number) => new Date(Date.UTC(2024, 0, 1) + hours * HOUR);
const sources = {};

beforeAll(async () => {
  const orders = { ordered: 1, shuffled: 2417, mixed: 1 };
  for (const [name, step] of Object.entries(orders)) {
    sources[name] = await addCollectedSource("scribe", name);
    const hours = Array.from({ length: JOBS }, (_, index) => (index * step) % JOBS);
    const startOf = (at) => (name === "mixed" && at % 100 === 0 ? new Date() : hour(at));
    const jobs = hours.map((at) => jobRecord(`run-${at}`, { startedAt: startOf(at) }));
    await storeRecords(sources[name], jobs, NEVER);
    await indexSource(sources[name], {}, NEVER);
  }
  await store().execute(sql`analyze`);
});

function countingRows(name, read) {
  return store().transaction(async (tx) => {
    const soFar = async () => {
      const [{ rows }] = await tx.execute(sql`
        select (seq_tup_read + idx_tup_fetch)::integer as rows from pg_stat_xact_user_tables where relname = 'collected_jobs'`);
      return rows;
    };
    const log = { ...(await openLog(ADMIN, sources[name], "jobs")), db: tx };
    const before = await soFar();
    const answer = await read(log);
    return { answer, rows: (await soFar()) - before };
  });
}

test.each([
  ["ordered", "the jobs that other sources stored later"],
  ["mixed", "the old jobs between its many recent ones"],
])("the %s source's totals don't read %s", async (name) => {
  const { answer, rows } = await countingRows(name, async (log) => {
    // Otherwise it takes millions of rows for a scan to look cheap.
    await log.db.execute(sql`set local random_page_cost = 20`);
    return readTotals(log, JOB_SUMMARY, { range: ALL_TIME, measures: ["runs"] });
  });
  expect(answer).toMatchObject([{ runs: JOBS }]);
  expect(rows).toBeLessThan(FEW);
});

test("of jobs that came in no order, only those at a range's ragged ends are read", async () => {
  const { answer, rows } = await countingRows("shuffled", (log) =>
    readTotals(log, JOB_SUMMARY, { range: { from: hour(2005), to: hour(3005) }, measures: ["runs"] }),
  );
  expect(answer).toMatchObject([{ runs: 1000 }]);
  expect(rows).toBeLessThan(FEW);
});

test.each(["ordered", "shuffled"])(
  "a job in the middle of the %s source is read with its neighbours alone",
  async (name) => {
    const { answer, rows } = await countingRows(name, async (log) =>
      readConfigHistory(log, await findJob(log, "run-3000")),
    );
    expect([answer.earlier[0].id, answer.next.id]).toEqual(["run-2999", "run-3001"]);
    expect(rows).toBeLessThan(FEW);
  },
);
