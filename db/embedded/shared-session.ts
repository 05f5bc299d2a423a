import { EventEmitter, once } from "node:events";
import type { Socket } from "node:net";
import type { PGlite } from "@electric-sql/pglite";
import { SECOND } from "@/lib/time/duration";
import { withoutCopyInvitation, withWholeCopies } from "./copy-in";
import {
  fatalErrorIn,
  GREETING,
  messageType,
  READY_OUTSIDE_TRANSACTION,
  ROLLBACK,
  readMessages,
  SYNC,
  WELCOME,
} from "./wire";

const TERMINATE = "X";
const ENDS_EXCHANGE = ["S", "Q"];
/** How long a holder that has finished its own work stays for other commands. */
const CLOSE_GRACE_MS = 20 * SECOND;

/** PGlite is a single session. This lends it to one client at a time, for a whole statement or transaction. */
export class SharedSession {
  private queue: Promise<unknown> = Promise.resolve();
  private readonly clients = new Set<Socket>();
  private readonly events = new EventEmitter();
  private isClosing = false;

  constructor(
    private readonly database: Promise<PGlite>,
    /** PostgreSQL itself has stopped, as it does when it can't write its log. */
    private readonly onCrash: (cause: unknown) => never,
  ) {}

  async serve(socket: Socket): Promise<void> {
    let endTurn: (() => void) | undefined;
    socket.on("error", () => socket.destroy());
    try {
      await this.database;
      if (this.isClosing) return;
      this.clients.add(socket);
      socket.write(WELCOME);
      const messages = readMessages(socket);
      if ((await messages.next()).done) return;
      socket.write(GREETING);

      for await (const message of withWholeCopies(messages, socket)) {
        if (messageType(message) === TERMINATE) break;
        endTurn ??= await this.takeTurn();
        const reply = withoutCopyInvitation(await this.execute(message));
        if (reply.length > 0) socket.write(reply);
        if (ENDS_EXCHANGE.includes(messageType(message)) && isOutsideTransaction(reply)) {
          endTurn();
          endTurn = undefined;
        }
      }
    } finally {
      socket.destroy();
      this.clients.delete(socket);
      if (this.clients.size === 0) this.events.emit("empty");
      // A client that died in its turn must not leave its transaction to the next one.
      if (endTurn)
        await this.execute(SYNC)
          .then(() => this.execute(ROLLBACK))
          .finally(endTurn);
    }
  }

  /** Ends between two transactions. A client that outstays the grace connects again, and takes the database over. */
  async close(): Promise<void> {
    if (this.clients.size > 0) {
      await once(this.events, "empty", { signal: AbortSignal.timeout(CLOSE_GRACE_MS) }).catch(() => {});
    }
    this.isClosing = true;
    await this.takeTurn();
    for (const socket of this.clients) socket.end();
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
    const onRawData = (bytes: Uint8Array): void => {
      const chunk = Buffer.from(bytes);
      // PGlite would carry on with what is left of the server.
      const lastWords = fatalErrorIn(chunk);
      if (lastWords) this.onCrash(lastWords);
      chunks.push(chunk);
    };
    await database.execProtocolRawStream(message, { syncToFs: false, onRawData }).catch(this.onCrash);
    return Buffer.concat(chunks);
  }
}

function isOutsideTransaction(reply: Buffer): boolean {
  return reply.subarray(-READY_OUTSIDE_TRANSACTION.length).equals(READY_OUTSIDE_TRANSACTION);
}
