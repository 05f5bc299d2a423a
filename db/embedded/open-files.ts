import { randomBytes } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { syncFolder } from "@/lib/disk/synced-files";
import { Problem } from "@/lib/problem";
import { SECOND } from "@/lib/time/duration";
import { writeRecoveryNote } from "./recovery-note";
import { copyDatabase, newestSnapshot } from "./snapshot";

// A short log keeps snapshots small.
const SETTINGS = ["timezone=UTC", "work_mem=32MB", "max_wal_size=64MB", "min_wal_size=32MB"];

/** Two segments of the log. */
const ROOM_TO_OPEN_BYTES = 32 * 1024 * 1024;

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
  assertOwn(files);
  const unsyncedMark = path.join(folder, "unsynced");
  const wasInterrupted = existsSync(unsyncedMark);
  // File times are coarser than the clock.
  const changesSince = wasInterrupted ? 0 : Date.now() - SECOND;
  await writeFile(unsyncedMark, "", { flush: true });
  if (!existsSync(files) && !newestSnapshot(folder)) await create(files);

  const database = await open(files, wasInterrupted).catch(async () => {
    // A full disk looks like damage, and may have been cleared a moment later.
    await assertRoom(folder);
    return open(files, true).catch(async (cause) => {
      await (isDisposable ? create(files) : recover(folder, files, cause));
      return open(files, true);
    });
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

/** Root would leave files that their owner can't read, which the next start would take for damage. */
function assertOwn(files: string): void {
  const owner = statSync(files, { throwIfNoEntry: false })?.uid;
  if (owner === undefined || owner === process.getuid?.()) return;
  throw new Problem("forbidden", `STORMLOG_DATA_DIR: ${files} belongs to user ${owner}. Run stormlog as that user.`);
}

async function assertRoom(folder: string): Promise<void> {
  const probe = path.join(folder, "probe");
  await writeFile(probe, randomBytes(ROOM_TO_OPEN_BYTES), { flush: true }).finally(() => rm(probe, { force: true }));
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
  // Copied first, so that the database stays where it is if there is no room for this.
  const draft = `${files}.new`;
  await copyDatabase(snapshot.folder, draft);
  const damagedFiles = path.join(folder, "damaged");
  await mkdir(damagedFiles, { recursive: true });
  const recoveredAt = new Date().toISOString();
  await writeRecoveryNote(folder, { recoveredAt, snapshotTakenAt: snapshot.takenAt.toISOString(), damagedFiles });
  if (existsSync(files)) await rename(files, path.join(damagedFiles, String(Date.now())));
  await rename(draft, files);
}
