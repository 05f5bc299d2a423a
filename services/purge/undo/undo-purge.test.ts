import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { downloadArchive } from "@/services/purge/archive/download-archive";
import { archiveFolder } from "@/services/purge/archive/folder";
import { readManifest } from "@/services/purge/archive/read-archive";
import { writeManifest } from "@/services/purge/archive/write-archive";
import { repoint } from "@/testing/copystorm-forms";
import { postgresProgram } from "@/testing/postgres-server";
import { jobIds, readContents } from "@/testing/purge/history";
import { purge, sourceWithHistory, undo } from "@/testing/purge/purging";
import { ADMIN, setUpStore } from "@/testing/store";
import { undoPurge } from "./undo-purge";

setUpStore();

async function purgedHistory() {
  const history = await sourceWithHistory({ fieldChanges: 100 });
  const purged = await purge(history.source, { jobs: "90d", fieldHistory: "90d" });
  return { ...history, purged, folder: archiveFolder(purged.id), after: await readContents(history.sql) };
}

test("a job id that was reused is reported, and the new job gains and loses nothing", async () => {
  const { sql, purged } = await purgedHistory();
  await sql`insert into copyforcejob (jobid, starttime, configfilename) values (10, now(), 'new')`;
  await sql`insert into copyforcejobtable (jobid, tablename) values (10, 'Table1')`;

  const undone = await undo(purged);
  expect(undone.undoProgress).toMatchObject({ blockedJobs: [10], blockedRows: 5, restored: { CopyForceJob: 19 } });
  expect(await jobIds(sql)).toHaveLength(21);
  expect([
    ...(await sql`select configfilename, nread from copyforcejob join copyforcejobtable using (jobid) where jobid = 10`),
  ]).toEqual([{ configfilename: "new", nread: null }]);
  expect(await sql`select from copyforcejobexception where jobid = 10`).toHaveLength(0);
});

test("a swept orphan doesn't join a new job with its id", async () => {
  const { source, sql } = await sourceWithHistory();
  await sql`delete from copyforcejob where jobid = 1`;
  const purged = await purge(source);
  await sql`insert into copyforcejob (jobid, starttime) values (1, now())`;
  expect((await undo(purged)).undoProgress.blockedRows).toBe(3);
  expect(await sql`select from copyforcejobtable where jobid = 1`).toHaveLength(0);
});

test("batches that were archived twice come back once", async () => {
  const { sql, before, purged, folder } = await purgedHistory();
  const manifest = await readManifest(folder);
  const twice = [...manifest.batches, ...manifest.batches].map((batch, index) => ({ ...batch, number: index + 1 }));
  await writeManifest({ ...manifest, batches: twice });

  expect((await undo(purged)).undoProgress).toMatchObject({ restored: purged.progress.deleted, blockedRows: 0 });
  expect(await readContents(sql)).toEqual(before);
});

test("any damage is reported before a single row is put back", async () => {
  const { sql, after, purged, folder } = await purgedHistory();
  const manifest = await readManifest(folder);
  const lastFile = manifest.batches.at(-1).files[0].name;
  const write = (name: string, content: string) => writeFileSync(path.join(folder, name), content);
  const damages: [() => unknown, string][] = [
    [() => write(lastFile, "garbage"), "doesn't match its checksum"],
    [() => rmSync(path.join(folder, lastFile)), "is missing"],
    [() => write("manifest.json", "{"), "is not JSON"],
    [() => rmSync(path.join(folder, "manifest.json")), "has no manifest.json"],
    [() => write("manifest.json", JSON.stringify({ ...manifest, version: 2 })), "newer release"],
    [() => write("manifest.json", JSON.stringify({ ...manifest, batches: manifest.batches.slice(1) })), "don't add up"],
    [() => write("manifest.json", JSON.stringify(manifest).replace(lastFile, `../${lastFile}`)), "has a wrong batches"],
    [() => writeManifest({ ...manifest, batches: manifest.batches.slice(0, -1) }), "batches have been removed"],
  ];
  cpSync(folder, `${folder}.sound`, { recursive: true });
  for (const [damage, complaint] of damages) {
    await damage();
    expect(
      await undo(purged).then(
        ({ undoError }) => undoError,
        (error) => error.message,
      ),
    ).toContain(complaint);
    cpSync(`${folder}.sound`, folder, { recursive: true });
  }
  expect(await readContents(sql)).toEqual(after);
});

test("a column added since gets its default; one that is gone or too narrow stops the undo", async () => {
  const { sql, purged } = await purgedHistory();
  await sql`alter table copyforcejobtable rename nread to other`;
  expect((await undo(purged)).undoError).toBe("CopyForceJobTable no longer has the archive's column nread.");
  await sql`alter table copyforcejobtable add nread integer, alter other set default 7`;
  await sql`alter table copyforcefieldhistory alter fieldname type varchar(2)`;
  expect((await undo(purged)).undoError).toContain("doesn't fit its column");

  await sql`alter table copyforcefieldhistory alter fieldname type text`;
  expect((await undo(purged)).undoStatus).toBe("done");
  expect(await sql`select from copyforcejobtable where other = 7 and nread is not null`).toHaveLength(60);
});

test("an undo goes only to the purge's own database, and from the page only from its own archive", async () => {
  const { source, purged, folder } = await purgedHistory();
  await expect(undoPurge(ADMIN, { id: purged.id, folder })).rejects.toThrow("Only `stormlog restore`");
  await repoint(source, { url: (await sourceWithHistory()).url });
  await expect(undo(purged)).rejects.toThrow("now leads to");
});

test("an archive is owner-only, and psql alone loads a downloaded one", async () => {
  const { sql, url, before, purged, folder } = await purgedHistory();
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  expect(new Set(readdirSync(folder).map((name) => statSync(path.join(folder, name)).mode & 0o777))).toEqual(
    new Set([0o600]),
  );

  const downloads = mkdtempSync(path.join(tmpdir(), "stormlog-"));
  onTestFinished(() => rmSync(downloads, { recursive: true }));
  execFileSync("tar", ["-x"], { cwd: downloads, input: await buffer(await downloadArchive(ADMIN, purged.id)) });
  const unpacked = path.join(downloads, purged.id);
  for (const { table, name } of (await readManifest(unpacked)).batches.flatMap((batch) => batch.files)) {
    const input = gunzipSync(readFileSync(path.join(unpacked, name)));
    execFileSync(postgresProgram("psql"), [url, "-c", `\\copy ${table} from pstdin csv header`], { input });
  }
  expect(await readContents(sql)).toEqual(before);
});

test("an undo puts back a text that has COPY's end marker on a line of its own", async () => {
  const { source, sql } = await sourceWithHistory();
  await sql`update copyforcejobexception set traceback = ${"one\n\\.\ntwo"}`;
  const before = await readContents(sql);
  const purged = await purge(source);
  expect(purged.progress.deleted.CopyForceJobException).toBe(2);
  await undo(purged);
  expect(await readContents(sql)).toEqual(before);
});
