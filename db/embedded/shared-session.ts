import type { Socket } from "node:net";
import type { PGlite } from "@electric-sql/pglite";
import { GREETING, messageType, READY_OUTSIDE_TRANSACTION, ROLLBACK, readMessages, SYNC } from "./wire";

const TERMINATE = "X";
const ENDS_EXCHANGE = ["S", "Q"];

/** PGlite is a single session. This lends it to one client at a time, for a whole statement or transaction. */
export class SharedSession {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly database: Promise<PGlite>) {}

  async serve(socket: Socket): Promise<void> {
    let endTurn: (() => void) | undefined;
    try {
      const messages = readMessages(socket);
      if ((await messages.next()).done) return;
      await this.database;
      socket.write(GREETING);

      for await (const message of messages) {
        if (messageType(message) === TERMINATE) break;
        endTurn ??= await this.takeTurn();
        const reply = await this.execute(message);
        if (reply.length > 0) socket.write(reply);
        if (ENDS_EXCHANGE.includes(messageType(message)) && isOutsideTransaction(reply)) {
          endTurn();
          endTurn = undefined;
        }
      }
    } finally {
      socket.destroy();
      // A client that died in its turn must not leave its transaction to the next one.
      if (endTurn)
        await this.execute(SYNC)
          .then(() => this.execute(ROLLBACK))
          .finally(endTurn);
    }
  }

  /** Waits for the session, and answers the function that hands it on. */
  takeTurn(): Promise<() => void> {
    return new Promise((granted) => {
      this.queue = this.queue.then(() => new Promise<void>((endTurn) => granted(endTurn)));
    });
  }

  private async execute(message: Buffer): Promise<Buffer> {
    const chunks: Buffer[] = [];
    const database = await this.database;
    await database.execProtocolRawStream(message, {
      syncToFs: false,
      onRawData: (bytes) => chunks.push(Buffer.from(bytes)),
    });
    return Buffer.concat(chunks);
  }
}

function isOutsideTransaction(reply: Buffer): boolean {
  return reply.subarray(-READY_OUTSIDE_TRANSACTION.length).equals(READY_OUTSIDE_TRANSACTION);
}
