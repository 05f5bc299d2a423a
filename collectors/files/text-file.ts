import { open, stat } from "node:fs/promises";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { type ImportFile, MAX_FILE_BYTES } from "@/collectors/system";
import { Problem } from "@/lib/problem";
import { wholeLines } from "./whole-lines";

/** Small, because the database's replies wait while a chunk is parsed. */
const CHUNK_BYTES = 64 * 1024;
const GZIP_SIGNATURE = 0x1f8b;

/** A plain or gzipped file that can be read more than once. */
export class TextFile {
  /** Of the file on disk, in the reading that has come furthest. */
  bytesRead = 0;

  constructor(
    private readonly file: Pick<ImportFile, "path" | "signal">,
    private readonly decoding: { encoding: string },
  ) {}

  /** The text, in pieces that end with a line feed. */
  async *pieces(): AsyncGenerator<string> {
    try {
      yield* wholeLines(this.bytes(), new TextDecoder(this.decoding.encoding, { fatal: true }));
    } catch (error) {
      throw this.explain(error);
    }
  }

  private async *bytes(): AsyncGenerator<Uint8Array> {
    const stats = await stat(this.file.path);
    if (!stats.isFile()) throw new Problem("invalid", `${this.file.path} is not an ordinary file.`);
    refuseIfTooBig(stats.size);

    const handle = await open(this.file.path);
    try {
      const { buffer } = await handle.read(Buffer.alloc(2), 0, 2, 0);
      const stored = handle.createReadStream({ start: 0, highWaterMark: CHUNK_BYTES });
      const gzipped = buffer.readUInt16BE() === GZIP_SIGNATURE;
      // A failure of either stream reaches the loop below, so the callback has nothing to do.
      const plain: Readable = gzipped ? pipeline(stored, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : stored;

      let size = 0;
      for await (const chunk of plain) {
        this.file.signal.throwIfAborted();
        size += chunk.length;
        refuseIfTooBig(size);
        this.bytesRead = Math.max(this.bytesRead, stored.bytesRead);
        yield chunk;
      }
    } finally {
      await handle.close();
    }
  }

  private explain(error: unknown): unknown {
    const code = error instanceof Error && "code" in error ? String(error.code) : "";
    if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") {
      return new Problem(
        "invalid",
        `The file is not ${this.decoding.encoding.toUpperCase()} text. ` +
          `Choose its encoding in the source's settings or with --encoding, or save it as UTF-8 ("CSV UTF-8" in Excel).`,
      );
    }
    if (code.startsWith("Z_")) return new Problem("invalid", "The gzip file is damaged or cut off.");
    if (code === "ENOENT") return new Problem("not-found", `There is no file ${this.file.path}.`);
    if (code === "EACCES") return new Problem("invalid", `Stormlog may not read ${this.file.path}.`);
    return error;
  }
}

export function refuseIfTooBig(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new Problem("invalid", `The file holds more than ${MAX_FILE_BYTES / 1e9} GB. Split it and import the parts.`);
  }
}
