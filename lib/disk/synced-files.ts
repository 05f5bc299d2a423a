import { open, readdir, stat } from "node:fs/promises";
import path from "node:path";

/** A disk takes several syncs in one go. This is the size of Node's thread pool. */
const SYNCS_AT_ONCE = 4;

/** Waits until the disk has the file or folder entry. */
export async function syncPath(file: string): Promise<void> {
  // Windows can't sync a folder, and journals its entries by itself.
  if (process.platform === "win32" && (await stat(file)).isDirectory()) return;
  const handle = await open(file, "r");
  await handle.sync().finally(() => handle.close());
}

/** Syncs everything in the folder that has changed since the given time. */
export async function syncFolder(folder: string, changedSince = 0): Promise<void> {
  const files = (await readdir(folder, { recursive: true })).map((name) => path.join(folder, name));
  const pending = [...files, folder].values();
  const syncPending = async (): Promise<void> => {
    for (const file of pending) if ((await stat(file)).mtimeMs >= changedSince) await syncPath(file);
  };
  await Promise.all(Array.from({ length: SYNCS_AT_ONCE }, syncPending));
}
