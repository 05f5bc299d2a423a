import { existsSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { SECOND } from "@/lib/duration";
import { Problem } from "@/lib/problem";
import { writeRecoveryNote } from "./recovery-note";
import { copyDatabase, newestSnapshot } from "./snapshot";
import { syncFolder } from "./synced-files";

// A short log keeps snapshots small.
const SETTINGS = ["timezone=UTC", "work_mem=32MB", "max_wal_size=64MB", "min_wal_size=32MB"];

const READ_EVERY_TABLE = `
  do $$ declare name regclass; begin
    for name in select relid from pg_stat_user_tables loop execute format('select count(ctid) from %s', name); end loop;
  end $$`;

export interface OpenFiles {
  database: PGlite;
  /** Closes the database and syncs what it wrote. */
  close(): Promise<void>;
}

/** Opens the database in a folder: new if there is none, and from the snapshot if it is damaged. */
export async function openFiles(folder: string, isDisposable: boolean): Promise<OpenFiles> {
  const files = path.join(folder, "data");
  const unsyncedMark = path.join(folder, "unsynced");
  const wasInterrupted = existsSync(unsyncedMark);
  // File times are coarser than the clock.
  const changesSince = wasInterrupted ? 0 : Date.now() - SECOND;
  await writeFile(unsyncedMark, "", { flush: true });
  if (!existsSync(files) && !newestSnapshot(folder)) await create(files);

  const database = await open(files, wasInterrupted).catch(async (cause) => {
    await (isDisposable ? create(files) : recover(folder, files, cause));
    return open(files, true);
  });
  return {
    database,
    async close(): Promise<void> {
      await database.close();
      await syncFolder(files, changesSince);
      await rm(unsyncedMark);
    },
  };
}

/** Made aside, so that a kill during the first start leaves no half-made database. */
async function create(files: string): Promise<void> {
  const draft = `${files}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rm(files, { recursive: true, force: true });
  await rename(draft, files);
}

async function open(files: string, checkPages: boolean): Promise<PGlite> {
  // PGlite would quietly make a new database in its place.
  if (!existsSync(path.join(files, "PG_VERSION"))) throw new Error("PG_VERSION is missing");
  const startParams = [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ["-c", setting])];
  const database = await PGlite.create(files, { startParams });
  if (checkPages) await database.exec(READ_EVERY_TABLE);
  return database;
}

async function recover(folder: string, files: string, cause: unknown): Promise<void> {
  const snapshot = newestSnapshot(folder);
  if (!snapshot) {
    throw new Problem(
      "unavailable",
      `The embedded database in ${files} is damaged and has no snapshot. Restore it from a backup, or move it away to start afresh.`,
      { cause },
    );
  }
  // Copied first: if the real trouble is a full disk, this fails and the database stays where it is.
  const draft = `${files}.new`;
  await copyDatabase(snapshot.folder, draft);
  const damagedFiles = `${files}.damaged-${Date.now()}`;
  await writeRecoveryNote(folder, { snapshotTakenAt: snapshot.takenAt.toISOString(), damagedFiles });
  if (existsSync(files)) await rename(files, damagedFiles);
  await rename(draft, files);
}
