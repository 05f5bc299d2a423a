import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { openLog } from "@/db/log/open-log";
import { JOB_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { ALL_TIME } from "@/lib/time/time-range";
import { EQUIVALENT_FORMS, repoint } from "@/testing/copystorm-forms";
import { freePort } from "@/testing/free-port";
import { closeCommitGate } from "@/testing/purge/commit-gate";
import { jobIds, lostRows, nonZero, readContents } from "@/testing/purge/history";
import {
  confirm,
  finish,
  preview,
  purge,
  reload,
  run,
  SMALL_BATCHES,
  sourceWithHistory,
  undo,
} from "@/testing/purge/purging";
import { ADMIN, setUpStore } from "@/testing/store";
import { archiveFolder, makeArchivesFolder } from "./archive/folder";
import { readManifest } from "./archive/read-archive";
import { cancelPurge } from "./cancel-purge";
import { purgeTask } from "./purge-task";

vi.mock("node:fs/promises", async (original) => {
  const real = await original<typeof import("node:fs/promises")>();
  return { ...real, writeFile: vi.fn(real.writeFile) };
});

setUpStore();

const PATIENTLY = { timeout: 60_000 };

/** A purge that is held at the commit of its second batch. */
async function heldPurge({ signal }: { signal?: AbortSignal } = {}) {
  const history = await sourceWithHistory();
  await history.index();
  const gate = await closeCommitGate(history.sql, "delete on copyforcejob", "old.jobid = 7");
  const planned = await preview(history.source);
  await confirm(planned);
  const finished = finish(planned, undefined, signal);
  return { ...history, gate, planned, finished, backend: await gate.reached() };
}

/** The record, the archive and the source agree, and an undo leaves no trace. */
async function expectAccountedFor(
  { id }: { id: string },
  { sql, before }: Awaited<ReturnType<typeof sourceWithHistory>>,
) {
  const purged = await reload({ id });
  const manifest = await readManifest(archiveFolder(id));
  expect(nonZero(purged.progress.deleted)).toEqual(lostRows(before, await readContents(sql)));
  expect(manifest.rows).toEqual(purged.progress.deleted);
  const listed = manifest.batches.flatMap((batch) => batch.files.map((file) => file.name));
  expect(readdirSync(archiveFolder(id)).sort()).toEqual([...listed, "manifest.json"].sort());
  await undo(purged);
  expect(await readContents(sql)).toEqual(before);
}

test("a batch is in the archive before its delete commits, and a dropped connection doesn't archive it twice", async () => {
  const held = await heldPurge();
  expect((await readManifest(archiveFolder(held.planned.id))).rows.CopyForceJob).toBeGreaterThan(
    21 - (await jobIds(held.sql)).length,
  );

  await held.gate.drop(held.backend);
  await held.gate.open();
  expect(await held.finished).toMatchObject({
    status: "done",
    error: null,
    progress: { deleted: { CopyForceJob: 20 } },
  });
  await expectAccountedFor(held.planned, held);
});

test("when a batch fails, the one working beside it is rolled back too", async () => {
  const history = await sourceWithHistory();
  await history.sql.unsafe(`create table notes (job integer references copyforcejob deferrable initially deferred);
    insert into notes values (12)`);
  const failed = await purge(history.source, undefined, { ...SMALL_BATCHES, overlaps: true });
  expect(failed).toMatchObject({ status: "failed", progress: { batches: 2 } });
  expect((await jobIds(history.sql)).slice(-10)).toEqual([12, 13, 14, 15, 16, 17, 18, 19, 20, 21]);
  await expectAccountedFor(failed, history);
});

test("cancelling ends the purge after its batch", async () => {
  const held = await heldPurge();
  await cancelPurge(ADMIN, { id: held.planned.id });
  await held.gate.open();
  expect(await held.finished).toMatchObject({ status: "cancelled", progress: { batches: 2 } });
  await expectAccountedFor(held.planned, held);
});

test("a server that stops finishes its batch, totals are exact meanwhile, and the next server resumes", async () => {
  const stop = new AbortController();
  const held = await heldPurge(stop);
  const countJobs = async () => {
    const [totals] = await readTotals(await openLog(ADMIN, held.source), JOB_SUMMARY, {
      range: ALL_TIME,
      measures: ["runs"],
    });
    return totals.runs;
  };
  stop.abort();
  await held.gate.open();
  expect(await held.finished).toMatchObject({ status: "running", progress: { batches: 2 } });
  expect(await countJobs()).toBe((await jobIds(held.sql)).length);

  await purgeTask.run(new AbortController().signal);
  expect(await jobIds(held.sql)).toEqual([21]);
  await held.index();
  await expectAccountedFor(held.planned, held);
  expect(await countJobs()).toBe(21);
});

test("a purge waits for a source that is down, saying so, and goes on when it is back", async () => {
  const { source, sql, url } = await sourceWithHistory();
  const planned = await preview(source);
  await confirm(planned);
  await repoint(source, { url: `postgres://nobody@127.0.0.1:${await freePort()}/down` });
  const stop = new AbortController();
  const waiting = finish(planned, undefined, stop.signal);
  await expect.poll(async () => (await reload(planned)).error, PATIENTLY).toContain("refused");
  stop.abort();
  await waiting;

  await repoint(source, { url });
  expect(await finish(planned)).toMatchObject({ status: "done", error: null });
  expect(await jobIds(sql)).toEqual([21]);
});

test("CopyStorm writes on while a batch is open", async () => {
  const held = await heldPurge();
  await held.sql.begin(async (writer) => {
    await writer`set local lock_timeout = '30s'`;
    await writer`insert into copyforcejob (jobid, starttime) select max(jobid) + 1, now() from copyforcejob`;
    await writer`insert into copyforcejobtable (jobid, tablename) values (22, 'Account')`;
    await writer`update copyforcejob set endtime = now() where jobid in (21, 22)`;
  });
  await held.gate.open();
  await held.finished;
  expect(await jobIds(held.sql)).toEqual([21, 22]);
});

test("a purge gives way to a writer, and no cascade takes the row that it adds", async () => {
  const { source, sql } = await sourceWithHistory();
  await EQUIVALENT_FORMS["cascading foreign keys"](sql);
  const planned = await preview(source);
  await confirm(planned);

  const [finished] = await sql.begin(async (writer) => {
    await writer`insert into copyforcejobtable (jobid, tablename) values (2, 'Late')`;
    const finishing = finish(planned);
    await expect.poll(async () => (await reload(planned)).error, PATIENTLY).toContain("locked");
    return [() => finishing];
  });
  expect(await finished()).toMatchObject({ status: "done", progress: { skippedJobs: { changed: 1 } } });
  expect(await sql`select from copyforcejobtable where jobid = 2`).toHaveLength(4);
});

test("a table that is rewritten during a sweep is surveyed again", async () => {
  const history = await sourceWithHistory({ fieldChanges: 300 });
  const planned = await preview(history.source, { fieldHistory: "90d" });
  await confirm(planned);
  const gate = await closeCommitGate(history.sql, "delete on copyforcefieldhistory");
  const finished = finish(planned);
  await gate.reached();
  const rewritten = history.sql`vacuum full copyforcefieldhistory`.execute();
  await expect
    .poll(
      async () =>
        (await history.sql`select from pg_locks where not granted and relation = 'copyforcefieldhistory'::regclass`)
          .length,
      PATIENTLY,
    )
    .toBe(1);
  await gate.open();
  await rewritten;

  expect((await finished).progress.deleted).toEqual({ CopyForceFieldHistory: 300 });
  await expectAccountedFor(planned, history);
});

test("a foreign key that forbids a batch fails the purge, names itself, and leaves the earlier batches undoable", async () => {
  const history = await sourceWithHistory();
  await history.sql.unsafe("create table notes (job integer references copyforcejob); insert into notes values (12)");
  const failed = await purge(history.source);
  expect(failed).toMatchObject({
    status: "failed",
    error: "The foreign key notes_job_fkey of notes forbids the change.",
  });
  await expectAccountedFor(failed, history);
});

test("a trigger that spares some rows fails the purge, and no job is left in part", async () => {
  const { source, sql, before } = await sourceWithHistory();
  await sql.unsafe(`create function spare() returns trigger language plpgsql as 'begin return null; end';
    create trigger spare before delete on copyforcejob for each row when (old.jobid = 1) execute function spare()`);
  expect((await purge(source)).error).toContain("A trigger or rule on CopyForceJob");
  expect(await readContents(sql)).toEqual(before);
});

test("nothing is deleted when the archive's folder can't be written", async () => {
  const { source, sql, before } = await sourceWithHistory();
  const [unconfirmed, confirmed] = [await preview(source), await preview(source)];
  await confirm(confirmed);
  const archives = makeArchivesFolder();
  renameSync(archives, `${archives}.aside`);
  writeFileSync(archives, "");
  onTestFinished(() => {
    rmSync(archives);
    renameSync(`${archives}.aside`, archives);
  });

  expect(await finish(confirmed)).toMatchObject({
    status: "failed",
    error: expect.stringContaining("cannot be written"),
  });
  await expect(confirm(unconfirmed)).rejects.toThrow("cannot be written");
  expect(await readContents(sql)).toEqual(before);
});

test.each([1, 3])(
  "when the disk fills up in batch %i, that batch is not deleted and leaves no debris",
  async (batch) => {
    const history = await sourceWithHistory();
    const realWrite = vi.mocked(writeFile).getMockImplementation();
    onTestFinished(() => void vi.mocked(writeFile).mockImplementation(realWrite));
    let isFull = false;
    vi.mocked(writeFile).mockImplementation(async (file, content, options) => {
      isFull ||= String(file).endsWith(`CopyForceJobTable-00000${batch}.csv.gz`);
      await realWrite(file, isFull ? "" : content, options);
      if (isFull) throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
    });

    const failed = await run(await preview(history.source));
    expect(failed).toMatchObject({
      status: "failed",
      error: expect.stringContaining("the disk is full"),
      progress: { batches: batch - 1 },
    });
    expect(lostRows(history.before, await readContents(history.sql))).toEqual(nonZero(failed.progress.deleted));
    const files = existsSync(archiveFolder(failed.id)) ? readdirSync(archiveFolder(failed.id)) : [];
    expect(files.filter((name) => name.includes(`00000${batch}`))).toEqual([]);

    if (failed.hasArchive) await undo(failed);
    expect(await readContents(history.sql)).toEqual(history.before);
  },
);
