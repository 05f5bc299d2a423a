import type { Socket } from "node:net";

export const TYPE_BYTES = 1;
export const LENGTH_BYTES = 4;

export function message(type: string, body: Buffer | string): Buffer {
  const header = Buffer.alloc(TYPE_BYTES + LENGTH_BYTES, type);
  header.writeInt32BE(LENGTH_BYTES + Buffer.byteLength(body), TYPE_BYTES);
  return Buffer.concat([header, Buffer.from(body)]);
}

export const READY_OUTSIDE_TRANSACTION = message("Z", "I");
/** Ours, before PostgreSQL's protocol begins: the database is open, and will stay so for the client. */
export const WELCOME = Buffer.from("W");
export const SYNC = message("S", "");
export const ROLLBACK = message("Q", "rollback\0");

/** The answer to a start-up message. There is no login: the socket lies in an owner-only folder. */
export const GREETING = Buffer.concat([
  message("R", Buffer.alloc(4)),
  message("S", "client_encoding\0UTF8\0"),
  message("K", Buffer.alloc(8)),
  READY_OUTSIDE_TRANSACTION,
]);

export function messageType(bytes: Buffer): string {
  return bytes.toString("latin1", 0, TYPE_BYTES);
}

/** The message of an error after which a real server would have ended. No row's text can hold these NULs. */
export function fatalErrorIn(reply: Buffer): string | undefined {
  const start = Math.max(reply.indexOf("SPANIC\0VPANIC\0"), reply.indexOf("SFATAL\0VFATAL\0"));
  if (start < 0) return undefined;
  const fields = reply.toString("utf8", start).split("\0");
  return fields.find((field) => field.startsWith("M"))?.slice(1);
}

/** Cuts a client's bytes into whole PostgreSQL protocol messages. The first, the start-up message, has no type byte. */
export async function* readMessages(socket: Socket): AsyncGenerator<Buffer> {
  let lengthAt = 0;
  let chunks: Buffer[] = [];
  let missing = 0;
  for await (const chunk of socket as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    missing -= chunk.length;
    if (missing > 0) continue;

    let pending = Buffer.concat(chunks);
    while (pending.length >= lengthAt + LENGTH_BYTES) {
      const size = lengthAt + pending.readInt32BE(lengthAt);
      missing = size - pending.length;
      if (missing > 0) break;
      yield pending.subarray(0, size);
      pending = pending.subarray(size);
      lengthAt = TYPE_BYTES;
    }
    chunks = [pending];
  }
}
