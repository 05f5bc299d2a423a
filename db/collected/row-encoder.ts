const HEADER = Buffer.from("PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0", "latin1");
/** In place of a row's count of fields. */
const END_OF_ROWS = -1;
const NULL_LENGTH = -1;
const COUNT_BYTES = 2;
const LENGTH_BYTES = 4;
/** For a length and the widest number. */
const ROOM_FOR_FIELD = 12;
const MAX_BYTES_PER_CHARACTER = 3;
/** Up to here, copying the characters takes less time than calling `write`. */
const SHORT_TEXT = 24;
const LAST_ASCII = 0x7f;
const FIRST_BYTES = 64 * 1024;
const POSTGRES_EPOCH = Date.UTC(2000, 0, 1);
const JSONB_VERSION = "\x01";

/** Writes rows in COPY's binary format, which PostgreSQL describes in its manual under COPY. */
export class RowEncoder {
  private bytes = Buffer.alloc(FIRST_BYTES);
  private view = new DataView(this.bytes.buffer);
  private at = HEADER.copy(this.bytes);

  beginRow(fieldCount: number): void {
    this.makeRoom(0);
    this.view.setInt16(this.at, fieldCount);
    this.at += COUNT_BYTES;
  }

  /** `type` is as PostgreSQL spells it. */
  add(type: string, value: unknown): void {
    this.makeRoom(0);
    const length = value == null ? NULL_LENGTH : this.write(type, value, this.at + LENGTH_BYTES);
    this.view.setInt32(this.at, length);
    this.at += LENGTH_BYTES + Math.max(length, 0);
  }

  finish(): Buffer {
    this.beginRow(END_OF_ROWS);
    return this.bytes.subarray(0, this.at);
  }

  /** Answers the length. */
  private write(type: string, value: unknown, at: number): number {
    switch (type) {
      case "text":
        return this.writeText(value as string, at);
      case "json":
        return this.writeText(JSON.stringify(value), at);
      case "jsonb":
        return this.writeText(JSONB_VERSION + JSON.stringify(value), at);
      case "boolean":
        this.view.setInt8(at, Number(value));
        return 1;
      case "integer":
        this.bytes.writeInt32BE(value as number, at);
        return 4;
      case "bigint":
        this.view.setBigInt64(at, BigInt(value as number));
        return 8;
      case "double precision":
        if (!Number.isFinite(value)) throw new RangeError(`${value} would spoil every sum that it is part of`);
        this.view.setFloat64(at, value as number);
        return 8;
      case "timestamp with time zone":
        this.view.setBigInt64(at, BigInt((value as Date).getTime() - POSTGRES_EPOCH) * 1000n);
        return 8;
      default:
        throw new Error(`A column of type ${type} can't be encoded`);
    }
  }

  private writeText(text: string, at: number): number {
    this.makeRoom(text.length * MAX_BYTES_PER_CHARACTER);
    if (text.length > SHORT_TEXT) return this.bytes.write(text, at);
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code > LAST_ASCII) return this.bytes.write(text, at);
      this.bytes[at + index] = code;
    }
    return text.length;
  }

  private makeRoom(textBytes: number): void {
    const needed = this.at + ROOM_FOR_FIELD + textBytes;
    if (needed <= this.bytes.length) return;
    this.bytes = Buffer.concat([this.bytes], 2 * needed);
    this.view = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
  }
}
