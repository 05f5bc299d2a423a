import { createHash } from "node:crypto";
import { rm, statfs } from "node:fs/promises";
import path from "node:path";
import { dataFolder } from "@/lib/disk/data-directory";
import { settings } from "@/lib/settings";

const ARCHIVES = "archives";

export const MANIFEST = "manifest.json";
/** A line for each batch since the manifest was last written. Rewriting that for every batch would be quadratic. */
export const JOURNAL = "journal.jsonl";

export function archiveFolder(purgeId: string): string {
  return path.join(/* turbopackIgnore: true */ settings().STORMLOG_DATA_DIR, ARCHIVES, purgeId);
}

export function inFolder(folder: string, name: string): string {
  return path.join(/* turbopackIgnore: true */ folder, name);
}

export function makeArchivesFolder(): string {
  return dataFolder(ARCHIVES);
}

export function removeArchive(purgeId: string): Promise<void> {
  return rm(archiveFolder(purgeId), { recursive: true, force: true });
}

export async function freeDiskBytes(): Promise<number> {
  const { bavail, bsize } = await statfs(makeArchivesFolder());
  return bavail * bsize;
}

export function sha256(bytes: Buffer): string {
  return createHash("sha256").update(bytes).digest("hex");
}
