import type { Socket } from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Worker } from "node:worker_threads";
import { dataFolder } from "@/lib/disk/data-directory";
import { connectToHolder } from "@/lib/disk/lock-socket";
import { packageRoot } from "@/lib/package-root";
import { processWide } from "@/lib/process-wide";
import type { WorkerOptions } from "./worker";

export type EmbeddedName = "database" | "demo";

const MAX_RETRY_PAUSE_MS = 100;

function workers(): Map<Worker, EmbeddedName> {
  return processWide("embeddedWorkers", () => new Map());
}

/** A connection to whichever process holds the embedded database. If none does, this one takes it. */
export async function connectEmbedded(name: EmbeddedName): Promise<Socket> {
  const folder = dataFolder(name);
  for (;;) {
    const socket = await connectToHolder(folder);
    if (socket && (await isWelcomed(socket))) return socket;
    // Two processes that try at the same moment both step back.
    if (socket || !(await tryToHold(name, folder))) await sleep(Math.random() * MAX_RETRY_PAUSE_MS);
  }
}

/** A holder that is closing, or has lost the contest for the database, hangs up instead. */
function isWelcomed(socket: Socket): Promise<boolean> {
  return new Promise((resolve) => {
    socket.once("data", () => resolve(true));
    socket.once("error", () => resolve(false));
    socket.once("close", () => resolve(false));
  });
}

function tryToHold(name: EmbeddedName, folder: string): Promise<boolean> {
  // Asked for at run time, or the web app's bundler would try to build the worker too.
  const threads = process.getBuiltinModule("node:worker_threads");
  const workerData: WorkerOptions = { folder, isDisposable: name === "demo" };
  const worker = new threads.Worker(path.join(packageRoot(), "dist/embedded-worker.js"), { workerData });
  workers().set(worker, name);
  return new Promise((resolve, reject) => {
    worker.on("message", () => resolve(true));
    worker.on("error", reject);
    worker.on("exit", () => {
      workers().delete(worker);
      resolve(false);
    });
  });
}

/** Closes the database cleanly, if this process holds it. */
export async function releaseEmbedded(name: EmbeddedName): Promise<void> {
  for (const [worker, held] of workers()) {
    if (held !== name) continue;
    worker.postMessage("close");
    await new Promise((resolve) => worker.once("exit", resolve));
  }
}
