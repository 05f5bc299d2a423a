// PGlite can't wait for a client in the middle of a statement, so COPY FROM STDIN hangs it unless the rows come with it.
import type { Socket } from "node:net";
import { LENGTH_BYTES, message, messageType, TYPE_BYTES } from "./wire";

const QUERY = "Q";
const COPY_DATA = "d";
const COPY_ENDS = ["c", "f"];
const COPY_INVITATION = "G";
const COPY_FROM_CLIENT = /^copy [^;]* from stdin\b/i;

/** Asks a client that begins a copy for its rows, and passes the statement, the rows and their end on as one. */
export async function* withWholeCopies(messages: AsyncIterable<Buffer>, client: Socket): AsyncGenerator<Buffer> {
  let copy: Buffer[] = [];
  for await (const next of messages) {
    if (copy.length > 0) {
      copy.push(next);
      if (messageType(next) === COPY_DATA) continue;
      // Anything else, such as a client's farewell, would be a fatal error of the one session.
      if (!COPY_ENDS.includes(messageType(next))) return;
      yield Buffer.concat(copy);
      copy = [];
    } else if (messageType(next) === QUERY && COPY_FROM_CLIENT.test(next.toString("utf8", TYPE_BYTES + LENGTH_BYTES))) {
      copy = [next];
      // It would list the columns' formats, which the driver doesn't read.
      client.write(message(COPY_INVITATION, Buffer.alloc(3)));
    } else {
      yield next;
    }
  }
}

/** The client has had its invitation already. */
export function withoutCopyInvitation(reply: Buffer): Buffer {
  return messageType(reply) === COPY_INVITATION ? reply.subarray(TYPE_BYTES + reply.readInt32BE(TYPE_BYTES)) : reply;
}
