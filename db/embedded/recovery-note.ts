import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { syncPath } from "@/lib/disk/synced-files";

/** Lies beside a database that was put back from a snapshot, until the next recovery replaces it. */
export interface RecoveryNote {
  recoveredAt: string;
  snapshotTakenAt: string;
  /** The folder that holds what was left of the database. */
  damagedFiles: string;
}

function noteFile(folder: string): string {
  return path.join(folder, "recovered.json");
}

export async function writeRecoveryNote(folder: string, note: RecoveryNote): Promise<void> {
  await writeFile(noteFile(folder), JSON.stringify(note), { flush: true });
  await syncPath(folder);
}

export async function readRecoveryNote(folder: string): Promise<RecoveryNote | null> {
  return existsSync(noteFile(folder)) ? JSON.parse(await readFile(noteFile(folder), "utf8")) : null;
}
