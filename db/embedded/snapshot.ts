// PGlite never syncs, so a power cut can damage its files. A snapshot is a synced copy to fall back on.
import { constants, existsSync, readdirSync } from "node:fs";
import { cp, mkdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import { syncFolder, syncPath } from "@/lib/disk/synced-files";
import { MINUTE } from "@/lib/time/duration";

const SNAPSHOT_EVERY_MS = 10 * MINUTE;

export interface Snapshot {
  folder: string;
  takenAt: Date;
}

/** Each is a folder named by its time in milliseconds. It gets that name only once it is whole. */
function snapshotsIn(folder: string): Snapshot[] {
  const parent = path.join(folder, "snapshots");
  const times = existsSync(parent) ? readdirSync(parent).map(Number).filter(Number.isFinite) : [];
  return times
    .sort((a, b) => b - a)
    .map((time) => ({ folder: path.join(parent, String(time)), takenAt: new Date(time) }));
}

export function newestSnapshot(folder: string): Snapshot | undefined {
  return snapshotsIn(folder)[0];
}

export function isSnapshotDue(folder: string): boolean {
  return Date.now() - (newestSnapshot(folder)?.takenAt.getTime() ?? 0) > SNAPSHOT_EVERY_MS;
}

export async function copyDatabase(from: string, to: string): Promise<void> {
  await rm(to, { recursive: true, force: true });
  try {
    await cp(from, to, { recursive: true, mode: constants.COPYFILE_FICLONE });
  } catch (error) {
    // Half a copy would keep a full disk full.
    await rm(to, { recursive: true, force: true });
    throw error;
  }
}

/** `whileStill` must keep the database from changing, which it need do only for the copying. */
export async function takeSnapshot(
  folder: string,
  whileStill: (copy: () => Promise<void>) => Promise<void>,
): Promise<void> {
  const parent = path.join(folder, "snapshots");
  const draft = path.join(parent, "draft");
  const older = snapshotsIn(folder);
  const takenAt = Date.now();
  try {
    await mkdir(parent, { recursive: true });
    await whileStill(() => copyDatabase(path.join(folder, "data"), draft));
    await syncFolder(draft);
    await rename(draft, path.join(parent, String(takenAt)));
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  await syncPath(parent);
  for (const snapshot of older) await rm(snapshot.folder, { recursive: true });
}
