// A worker thread that holds one embedded database and serves it on a socket, to this process and to other commands.
import { setTimeout as sleep } from "node:timers/promises";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { PGlite } from "@electric-sql/pglite";
import { lockFolder } from "@/lib/disk/lock-socket";
import { logConsole, logger } from "@/lib/logger";
import { SECOND } from "@/lib/time/duration";
import { openFiles } from "./open-files";
import { SharedSession } from "./shared-session";
import { isSnapshotDue, takeSnapshot } from "./snapshot";

export interface WorkerOptions {
  folder: string;
  /** Needs no snapshot, since it can be made again. */
  isDisposable: boolean;
}

const SNAPSHOT_CHECK_MS = 30 * SECOND;

async function hold(options: WorkerOptions, parent: MessagePort): Promise<void> {
  let opened: (database: PGlite) => void = () => {};
  const session = new SharedSession(new Promise((resolve) => (opened = resolve)), giveUp);
  // A client's broken connection is that client's to report.
  const lock = await lockFolder(options.folder, (socket) => session.serve(socket).catch(() => {}));
  if (!lock) return;

  const { database, close } = await openFiles(options.folder, options.isDisposable);
  opened(database);
  const closing = new AbortController();
  parent.once("message", () => closing.abort());
  parent.postMessage("ready");

  while (!closing.signal.aborted) {
    await sleep(SNAPSHOT_CHECK_MS, undefined, { signal: closing.signal }).catch(() => {});
    if (!options.isDisposable && isSnapshotDue(options.folder)) await snapshot(options.folder, session, database);
  }
  await session.close();
  await close().catch(giveUp);
  lock.close();
}

/** Ends this thread alone. The next connection opens the files again, and PostgreSQL replays its log. */
function giveUp(err: unknown): never {
  logger().error({ err }, "The embedded database stopped, and will be opened again");
  process.exit(1);
}

async function snapshot(folder: string, session: SharedSession, database: PGlite): Promise<void> {
  try {
    await takeSnapshot(folder, async (copy) => {
      const endTurn = await session.takeTurn();
      await database.exec("checkpoint").then(copy).finally(endTurn);
    });
  } catch (err) {
    logger().error({ err }, "The embedded database's snapshot failed and will be tried again");
  }
}

logConsole();
if (parentPort) await hold(workerData, parentPort);
// PGlite sets an exit code of its own.
process.exit(0);
