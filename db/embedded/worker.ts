// A worker thread that holds one embedded database and serves it on a socket, to this process and to other commands.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import path from "node:path";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";
import { lockFolder } from "@/lib/lock-socket";
import { SharedSession } from "./shared-session";

async function openDatabase(folder: string): Promise<PGlite> {
  const files = path.join(folder, "data");
  if (!existsSync(files)) {
    // Made aside, so that a kill during the first start leaves no half-made database.
    const draft = `${files}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, files);
  }
  const database = await PGlite.create(files);
  await database.exec("set timezone = 'UTC'; set work_mem = '32MB'");
  return database;
}

async function hold(folder: string, parent: MessagePort): Promise<void> {
  let opened: (database: Promise<PGlite>) => void = () => {};
  const session = new SharedSession(new Promise((resolve) => (opened = resolve)));
  // A client's broken connection is that client's to report.
  const lock = await lockFolder(folder, (socket) => session.serve(socket).catch(() => {}));
  if (!lock) return;

  const opening = openDatabase(folder);
  opened(opening);
  const database = await opening;
  parent.postMessage("ready");

  await once(parent, "message");
  await session.takeTurn();
  await database.close();
  lock.close();
}

if (parentPort) await hold(workerData, parentPort);
process.exit();
