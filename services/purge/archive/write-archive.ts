// Everything here is on the disk, and synced, by the time it returns.

import { appendFile, mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import type { TakenRows } from "@/db/purge/take-rows";
import { syncPath } from "@/lib/disk/synced-files";
import { Problem } from "@/lib/problem";
import { errorCode } from "@/lib/to-problem";
import { archiveFolder, inFolder, JOURNAL, MANIFEST, makeArchivesFolder, sha256 } from "./folder";
import { type ArchivedFile, type Batch, type Manifest, rowsIn } from "./manifest";

const SYNCED_AND_OWNER_ONLY = { mode: 0o600, flush: true };

/** Replaces the manifest and its journal, making the folder if it is new. */
export function writeManifest(manifest: Omit<Manifest, "rows">): Promise<void> {
  const folder = archiveFolder(manifest.id);
  return explainFailure(folder, async () => {
    const archives = makeArchivesFolder();
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await syncPath(archives);

    const { batches, ...heading } = manifest;
    const text = JSON.stringify({ ...heading, rows: rowsIn(batches), batches }, null, 2);
    const draft = inFolder(folder, `${MANIFEST}.new`);
    await writeFile(draft, `${text}\n`, SYNCED_AND_OWNER_ONLY);
    await rename(draft, inFolder(folder, MANIFEST));
    await syncPath(folder);
    await rm(inFolder(folder, JOURNAL), { force: true });
    await syncPath(folder);
  });
}

/** Clears away a batch that was never committed, once nothing lists it. */
export async function removeBatchFiles(purgeId: string, batch: number): Promise<void> {
  const folder = archiveFolder(purgeId);
  const names = (await readdir(folder)).filter((name) => name.endsWith(fileEnding(batch)));
  for (const name of names) await rm(inFolder(folder, name));
}

function fileEnding(batch: number): string {
  return `-${String(batch).padStart(6, "0")}.csv.gz`;
}

export function appendBatch(purgeId: string, heading: Omit<Batch, "files">, taken: TakenRows[]): Promise<Batch> {
  const folder = archiveFolder(purgeId);
  return explainFailure(folder, async () => {
    // Side by side they share the disk's syncs. None may still be under way when a failure is cleared up.
    const writes = taken.map((rows) => writeRows(folder, heading.number, rows));
    await Promise.allSettled(writes);
    const batch = { ...heading, files: await Promise.all(writes) };
    // First the files' names and then the line that lists them, so that no line outlasts its files in a power cut.
    await appendFile(inFolder(folder, JOURNAL), "", { mode: SYNCED_AND_OWNER_ONLY.mode });
    await syncPath(folder);
    await appendFile(inFolder(folder, JOURNAL), `${JSON.stringify(batch)}\n`, SYNCED_AND_OWNER_ONLY);
    return batch;
  });
}

async function writeRows(folder: string, batch: number, { table, rows, gzipped }: TakenRows): Promise<ArchivedFile> {
  const name = table + fileEnding(batch);
  const content = await gzipped;
  // Never over an existing file, which could be all that is left of rows that another process deleted.
  await writeFile(inFolder(folder, name), content, { ...SYNCED_AND_OWNER_ONLY, flag: "wx" });
  return { table, name, rows, bytes: content.length, sha256: sha256(content) };
}

async function explainFailure<Result>(folder: string, write: () => Promise<Result>): Promise<Result> {
  try {
    return await write();
  } catch (error) {
    const code = errorCode(error);
    const cause = code === "ENOSPC" || code === "EDQUOT" ? "the disk is full" : (code ?? (error as Error).message);
    throw new Problem(
      "conflict",
      `The archive ${folder} cannot be written: ${cause}. No row is deleted until it is in the archive.`,
    );
  }
}
