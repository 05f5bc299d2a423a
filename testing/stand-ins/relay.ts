import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** Stands between clients and a database on loopback. While it hangs, connections stay open and nothing passes. */
export async function startRelay(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let isHanging = false;

  function forward(from: Socket, to: Socket) {
    sockets.add(from);
    from.on("data", (bytes) => to.write(bytes));
    from.on("error", () => to.destroy());
    from.on("close", () => {
      sockets.delete(from);
      to.destroySoon();
    });
    if (isHanging) from.pause();
  }

  const server = createServer({ noDelay: true }, (client) => {
    const database = connect({ host: "127.0.0.1", port: Number(target.port), noDelay: true });
    forward(client, database);
    forward(database, client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: Object.assign(new URL(target), { port: (server.address() as AddressInfo).port }).href,
    hang() {
      isHanging = true;
      for (const socket of sockets) socket.pause();
    },
    resume() {
      isHanging = false;
      for (const socket of sockets) socket.resume();
    },
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
