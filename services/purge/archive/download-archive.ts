import { readFile } from "node:fs/promises";
import { Readable } from "node:stream";
import { pack } from "tar-stream";
import { findPurge } from "@/db/queries/retention/purges";
import { store } from "@/db/store";
import type { Member } from "@/lib/access";
import { Problem } from "@/lib/problem";
import { audit } from "@/services/verb";
import { archiveFolder, inFolder, MANIFEST } from "./folder";
import type { Manifest } from "./manifest";
import { readManifest } from "./read-archive";

/** A purge's archive as a tar file. It can hold customer data, so the download is audited. */
export async function downloadArchive(member: Member, id: string): Promise<ReadableStream> {
  const purge = await findPurge(member, id);
  if (purge.status === "running") throw new Problem("conflict", "The archive is still being written.");
  if (!purge.hasArchive) throw new Problem("not-found", "This purge has no archive, or it has expired.");
  const manifest = await readManifest(archiveFolder(id));
  await audit(store(), member, "purge.download", { subject: purge.sourceName, details: { id } });

  const tar = pack();
  const add = (name: string, content: string | Buffer): Promise<void> =>
    new Promise((resolve, reject) => {
      tar.entry({ name: `${id}/${name}`, mode: 0o600 }, content, (error) => (error ? reject(error) : resolve()));
    });
  addFiles(manifest, add).then(
    () => tar.finalize(),
    (error) => tar.destroy(error),
  );
  return Readable.toWeb(Readable.from(tar as AsyncIterable<Buffer>, { objectMode: false })) as ReadableStream;
}

/** Each waits until the client has taken the one before. */
async function addFiles(
  manifest: Manifest,
  add: (name: string, content: string | Buffer) => Promise<void>,
): Promise<void> {
  await add(MANIFEST, JSON.stringify(manifest, null, 2));
  for (const { name } of manifest.batches.flatMap((batch) => batch.files)) {
    await add(name, await readFile(inFolder(archiveFolder(manifest.id), name)));
  }
}
