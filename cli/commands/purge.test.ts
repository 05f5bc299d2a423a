import { existsSync, readdirSync, renameSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { eq } from "drizzle-orm";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { openLog } from "@/db/log/open-log";
import { listPurges } from "@/db/queries/retention/purges";
import { exceptionOccurrences } from "@/db/schema/exceptions";
import { leases } from "@/db/schema/leases";
import { purges } from "@/db/schema/retention";
import type { Source } from "@/db/schema/sources";
import { store } from "@/db/store";
import { JOB_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { ALL_TIME } from "@/lib/time/time-range";
import { archiveFolder } from "@/services/purge/archive/folder";
import { readManifest } from "@/services/purge/archive/read-archive";
import { runStormlog, spawnStormlog } from "@/testing/command";
import { repoint } from "@/testing/copystorm-forms";
import { closeCommitGate } from "@/testing/purge/commit-gate";
import { jobIds, lostRows, nonZero, readContents } from "@/testing/purge/history";
import { preview, purge, reload, run, sourceWithHistory } from "@/testing/purge/purging";
import { ADMIN, addCopyStormSource, setUpStore } from "@/testing/store";

setUpStore();

const PATIENTLY = { timeout: 60_000, interval: 3 };

function purgeArgs({ name }: Source, ...more: string[]) {
  return ["purge", "--source", name, "--older-than", "90d", "--include", "field-history", "--json", ...more];
}

async function succeed(args: string[]) {
  const { code, stdout, stderr } = await runStormlog(args);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** The lease is ended by hand, where it would take 15 seconds to run out. */
async function kill({ child, finished }: ReturnType<typeof spawnStormlog>) {
  child.kill("SIGKILL");
  await finished;
  await store().delete(leases);
}

test("previews without --yes, deletes with it, and leaves no purged exception in the index", async () => {
  const { source, sql, before, index } = await sourceWithHistory({ fieldChanges: 10 });
  await index();
  expect(await store().$count(exceptionOccurrences)).toBe(2);
  const none = { CopyForceDDLLog: 0, CopyForceMedicJob: 0, CopyForceMedicJobException: 0 };
  const rows = {
    ...none,
    CopyForceJob: 20,
    CopyForceJobTable: 60,
    CopyForceJobException: 2,
    CopyForceFieldHistory: 10,
  };

  expect(await succeed(purgeArgs(source))).toEqual({ id: expect.any(String), rows });
  expect(await readContents(sql)).toEqual(before);
  const { id } = await succeed(purgeArgs(source, "--yes"));
  expect(lostRows(before, await readContents(sql))).toEqual(nonZero(rows));
  expect(await store().$count(exceptionOccurrences)).toBe(0);

  expect(await succeed(["restore", id, "--json"])).toEqual({ id, rows });
  expect(await readContents(sql)).toEqual(before);
});

test.each([
  [["--older-than", "-5d"], "must not be negative"],
  [["--older-than", "90d", "--include", "ddl,jobs"], "neither ddl nor field-history"],
  [[], "Give an age"],
])("refuses %j", async (args, reason) => {
  const { source } = await addCopyStormSource();
  const outcome = await runStormlog(["purge", "--source", source.name, "--yes", ...args]);
  expect(outcome).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(reason) });
});

test("after kill -9 at random moments of a purge and of its undo, running again finishes each exactly", async () => {
  const { source, sql, before } = await sourceWithHistory({ jobs: 600, tables: 20, fieldChanges: 16_000 });
  const delays = fc.sample(fc.nat(12), { seed: 9, numRuns: 5 });

  const findIt = async () =>
    (await listPurges(ADMIN, { limit: 100 })).items.findLast((item) => item.source === source.name);
  const countFiles = (id?: string) => (id && existsSync(archiveFolder(id)) ? readdirSync(archiveFolder(id)).length : 0);

  for (const delay of delays) {
    if ((await findIt())?.status === "done") break;
    const command = spawnStormlog(purgeArgs(source, "--yes", "--gentle"));
    const { id } = await vi.waitUntil(findIt, PATIENTLY);
    // The milliseconds that matter follow the appearance of a batch's files.
    const seen = countFiles(id);
    await vi.waitUntil(() => command.child.exitCode !== null || countFiles(id) > seen + 1, PATIENTLY);
    await sleep(delay);
    await kill(command);
  }
  await succeed(purgeArgs(source, "--yes"));
  const { id, rows } = await findIt();
  const expected = {
    copyforcejob: 600,
    copyforcejobtable: 12_000,
    copyforcejobexception: 60,
    copyforcefieldhistory: 16_000,
  };
  expect(lostRows(before, await readContents(sql))).toEqual(expected);
  expect(nonZero(rows)).toEqual(expected);
  expect(nonZero((await readManifest(archiveFolder(id))).rows)).toEqual(expected);

  for (const [round, delay] of delays.slice(0, 3).entries()) {
    const command = spawnStormlog(["restore", id]);
    await vi.waitUntil(async () => (await reload({ id })).undoProgress?.checked > round * 9000, PATIENTLY);
    await sleep(delay * 5);
    await kill(command);
  }
  await succeed(["restore", id, "--json"]);
  expect(await readContents(sql)).toEqual(before);
});

test.each([
  ["goes through", 1],
  ["is rolled back", 21],
])("a kill during a commit that %s leaves exact totals and exact counts", async (outcome, jobsLeft) => {
  const { source, sql, before, index } = await sourceWithHistory();
  await index();
  const gate = await closeCommitGate(sql, "delete on copyforcejob");
  const command = spawnStormlog(purgeArgs(source, "--yes"));
  const backend = await gate.reached();
  await kill(command);
  if (outcome === "is rolled back") await gate.drop(backend);
  await gate.open();

  await expect.poll(() => jobIds(sql), PATIENTLY).toHaveLength(jobsLeft);
  const [totals] = await readTotals(await openLog(ADMIN, source), JOB_SUMMARY, { range: ALL_TIME, measures: ["runs"] });
  expect(totals.runs).toBe(jobsLeft);

  const other = await runStormlog(["purge", "--source", source.name, "--older-than", "1y", "--yes"]);
  expect(other).toMatchObject({ code: 1, stderr: expect.stringContaining("is unfinished") });
  const { id, rows } = await succeed(purgeArgs(source, "--yes"));
  expect(nonZero(rows)).toEqual(lostRows(before, await readContents(sql)));
  expect((await readManifest(archiveFolder(id))).rows.CopyForceJob).toBe(20);
});

test.each([
  ["SIGTERM", "running"],
  ["SIGINT", "cancelled"],
] as const)("%s finishes the batch and leaves the purge %s, ready to be undone", async (signal, status) => {
  const { source, sql, before } = await sourceWithHistory({ jobs: 600, tables: 20 });
  const gate = await closeCommitGate(sql, "delete on copyforcejob", "old.jobid = 1");
  const command = spawnStormlog(purgeArgs(source, "--yes", "--gentle"));
  await gate.reached();
  command.child.kill(signal);
  await gate.open();

  const { code, stdout } = await command.finished;
  const { id, rows } = JSON.parse(stdout);
  expect([code, (await reload({ id })).status]).toEqual([1, status]);
  expect(nonZero(rows)).toEqual(lostRows(before, await readContents(sql)));
  await succeed(["restore", id, "--json"]);
  expect(await readContents(sql)).toEqual(before);
});

test("restores a folder that Stormlog has no record of, and into a moved database only when told", async () => {
  const { source, sql, before } = await sourceWithHistory();
  const { id } = await purge(source);
  const copy = `${archiveFolder(id)} copy`;
  renameSync(archiveFolder(id), copy);
  await store().delete(purges).where(eq(purges.id, id));
  await succeed(["restore", copy, "--json"]);
  expect(await readContents(sql)).toEqual(before);

  const moved = await addCopyStormSource();
  await repoint(source, { url: moved.url });
  expect(await runStormlog(["restore", copy])).toMatchObject({ code: 1, stderr: expect.stringContaining("--into") });
  await succeed(["restore", copy, "--into", source.name, "--json"]);
  expect(await jobIds(moved.sql)).toHaveLength(20);
});

test("restores an archive whose purge is only a preview in Stormlog's database, as in a backup of that", async () => {
  const { source, sql, before } = await sourceWithHistory();
  const previewed = await preview(source);
  await run(previewed);
  await store().update(purges).set(previewed).where(eq(purges.id, previewed.id));

  expect((await succeed(["restore", previewed.id, "--json"])).rows.CopyForceJob).toBe(20);
  expect(await readContents(sql)).toEqual(before);
});
