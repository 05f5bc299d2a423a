import { crc32 } from "node:zlib";
import { sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Transaction } from "@/db/connection";

type Key = string | number;
type Bounds = { lowest: Key | null; highest: Key | null };

/** 4 MiB. After a million keys it doubts one new key in 300, and after ten million one in five. */
const ADDRESS_BITS = 25;
const SCRAMBLER = 0x9e3779b1;
/** JavaScript and PostgreSQL's collation "C" are sure to order text alike only up to such a character. */
const BEYOND_ASCII = /[^\0-\x7f]/;

/**
 * Tells a source's only writer which keys are surely new to a column, which spares looking them up: those outside the
 * bounds of what was stored when it began, unless it has met them since. A Bloom filter keeps that in flat memory.
 */
export class KeyFilter {
  private readonly met = new Int32Array(2 ** ADDRESS_BITS / 32);
  private highestMet: Key | undefined;

  constructor(private readonly stored: Bounds) {}

  /** Remembers the key. One that is stored or was met before is always doubtful, and a new one now and then. */
  meet(key: Key): "new" | "doubtful" {
    const hash = typeof key === "number" ? Math.imul(key, SCRAMBLER) : crc32(key);
    const hadFirstMark = this.mark(hash);
    const hadSecondMark = this.mark(Math.imul(hash, SCRAMBLER));
    // Most logs come in order, and then the filter's mistakes needn't cost a statement.
    const isHighest = this.highestMet === undefined || key > this.highestMet;
    if (isHighest) this.highestMet = key;
    const mayHaveBeenMet = hadFirstMark && hadSecondMark && !isHighest;
    return mayHaveBeenMet || this.mayBeStored(key) ? "doubtful" : "new";
  }

  private mayBeStored(key: Key): boolean {
    const { lowest, highest } = this.stored;
    if (lowest === null || highest === null) return false;
    return (key >= lowest && key <= highest) || BEYOND_ASCII.test(String(key));
  }

  /** Sets the hash's bit, and answers whether it was set. */
  private mark(hash: number): boolean {
    const bit = hash >>> (32 - ADDRESS_BITS);
    const word = this.met[bit >>> 5] ?? 0;
    this.met[bit >>> 5] = word | (1 << bit);
    return (word & (1 << bit)) !== 0;
  }
}

/** Call `insistOnIndexes` first. */
export async function readKeyFilter(tx: Transaction, sourceId: number, key: PgColumn): Promise<KeyFilter> {
  const ordered = sql`select ${key} from ${key.table} where source_id = ${sourceId} order by ${key}`;
  const [bounds] = await tx.execute<Bounds>(
    sql`select to_json((${ordered} limit 1)) as lowest, to_json((${ordered} desc limit 1)) as highest`,
  );
  if (!bounds) throw new Error("A select of values gave no row");
  return new KeyFilter(bounds);
}
