import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdir, rm } from "node:fs/promises";
import { connect, createServer, type Server, type Socket } from "node:net";
import path from "node:path";
import { Problem } from "@/lib/problem";
import { errorCode } from "@/lib/to-problem";

/** The smallest limit among the systems that we run on, which is macOS's. */
const MAX_SOCKET_PATH_BYTES = 103;

/**
 * Takes a folder for this process by listening on a socket in it, or answers null. The lock ends with the process,
 * however that ends. Each contender listens before it looks for others, so two can both lose but never both win.
 */
export async function lockFolder(folder: string, onConnection: (socket: Socket) => void): Promise<Server | null> {
  const own = path.join(folder, `${randomBytes(3).toString("hex")}.sock`);
  if (Buffer.byteLength(own) > MAX_SOCKET_PATH_BYTES) {
    throw new Problem("invalid", "STORMLOG_DATA_DIR: the path is too long to hold a socket. Choose a shorter one.");
  }
  const server = createServer(onConnection).listen(own);
  await once(server, "listening");

  const others = (await socketsIn(folder)).filter((file) => file !== own);
  const rival = await connectToAny(others);
  if (rival) {
    rival.destroy();
    server.close();
    return null;
  }
  await Promise.all(others.map((file) => rm(file, { force: true })));
  return server;
}

export async function connectToHolder(folder: string): Promise<Socket | null> {
  return connectToAny(await socketsIn(folder));
}

async function socketsIn(folder: string): Promise<string[]> {
  const names = await readdir(folder);
  return names.filter((name) => name.endsWith(".sock")).map((name) => path.join(folder, name));
}

async function connectToAny(files: string[]): Promise<Socket | null> {
  for (const file of files) {
    const socket = connect(file);
    try {
      await once(socket, "connect");
      return socket;
    } catch (error) {
      if (!["ECONNREFUSED", "ENOENT"].includes(errorCode(error) ?? "")) throw error;
    }
  }
  return null;
}
