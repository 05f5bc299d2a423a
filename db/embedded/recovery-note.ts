import { existsSync } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";

/** Left beside a database that was put back from a snapshot, until what the snapshot may have forgotten is made safe. */
export interface RecoveryNote {
  snapshotTakenAt: string;
  damagedFiles: string;
}

function noteFile(folder: string): string {
  return path.join(folder, "recovered.json");
}

export function writeRecoveryNote(folder: string, note: RecoveryNote): Promise<void> {
  return writeFile(noteFile(folder), JSON.stringify(note), { flush: true });
}

export async function readRecoveryNote(folder: string): Promise<RecoveryNote | null> {
  return existsSync(noteFile(folder)) ? JSON.parse(await readFile(noteFile(folder), "utf8")) : null;
}

export function removeRecoveryNote(folder: string): Promise<void> {
  return rm(noteFile(folder), { force: true });
}
