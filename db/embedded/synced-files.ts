import { open, readdir, stat } from "node:fs/promises";
import path from "node:path";

/** Waits until the disk has the file or folder entry. */
export async function syncPath(file: string): Promise<void> {
  const handle = await open(file, "r");
  await handle.sync().finally(() => handle.close());
}

/** Syncs everything in the folder that has changed since the given time. */
export async function syncFolder(folder: string, changedSince = 0): Promise<void> {
  const files = (await readdir(folder, { recursive: true })).map((name) => path.join(folder, name));
  for (const file of [...files, folder]) {
    if ((await stat(file)).mtimeMs >= changedSince) await syncPath(file);
  }
}
