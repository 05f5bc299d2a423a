import { createWriteStream } from "node:fs";
import { mkdtemp, readdir, rm, stat } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { refuseIfTooBig } from "@/collectors/files/text-file";
import { type ImportFile, MAX_FILE_BYTES } from "@/collectors/system";
import type { Source } from "@/db/schema/sources";
import { assertRole, type Member } from "@/lib/access";
import { dataFolder } from "@/lib/disk/data-directory";
import { Problem } from "@/lib/problem";
import type { ImportProgress, ImportSummary } from "@/lib/sources/import-summary";
import { DAY } from "@/lib/time/duration";
import { importFile } from "./import-file";
import { systemOf } from "./source-settings";

interface Upload extends Pick<ImportFile, "name" | "savedAt"> {
  body: AsyncIterable<Uint8Array>;
  /** As the sender states it, so that a file that is too big is refused before it is sent. */
  statedSize: number;
}

export type RunImport = (onProgress?: (progress: ImportProgress) => void) => Promise<ImportSummary>;

/** What an upload form says about the files that a source takes. */
export function describeFiles(source: Source): { description: string; maxBytes: number } {
  return { description: systemOf(source).files, maxBytes: MAX_FILE_BYTES };
}

/** Puts the upload on disk, since an importer may read it twice. Answers with the import, which removes it again. */
export async function receiveUpload(actor: Member, source: Source, upload: Upload): Promise<RunImport> {
  assertRole(actor, "admin");
  refuseIfTooBig(upload.statedSize);
  await removeAbandonedUploads();

  const folder = await mkdtemp(path.join(dataFolder("uploads"), "upload-"));
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true });
  const file = { ...upload, path: path.join(folder, "file"), size: 0 };
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of upload.body) {
      file.size += chunk.length;
      refuseIfTooBig(file.size);
      yield chunk;
    }
    if (file.size < upload.statedSize) throw new Problem("invalid", "The upload was cut off. Send the file again.");
  }

  try {
    await pipeline(counted, createWriteStream(file.path));
  } catch (error) {
    await remove();
    throw error;
  }
  return (onProgress) =>
    importFile(actor, source, { ...file, onProgress, signal: new AbortController().signal }).finally(remove);
}

/** Those of a server that was killed. */
async function removeAbandonedUploads(): Promise<void> {
  for (const name of await readdir(dataFolder("uploads"))) {
    const folder = path.join(dataFolder("uploads"), name);
    const made = await stat(folder).catch(() => null);
    if (made && made.mtimeMs < Date.now() - DAY) await rm(folder, { recursive: true, force: true });
  }
}
