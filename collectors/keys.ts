import { hash } from "node:crypto";
import { DAY } from "@/lib/time/duration";

const DIGEST_LENGTH = 20;
const RUN_DIGEST_LENGTH = 10;
const REMEMBERED_KEYS = 100_000;

/** A short key, safe in a URL, for a row that has none of its own. */
export function digest(...parts: (string | number | boolean | undefined)[]): string {
  return hash("sha1", parts.join("\0")).slice(0, DIGEST_LENGTH);
}

/** A key that sorts by time, so that an import's lookups stay within a few pages of the index. */
export function timedKey(ms: number, content: string): string {
  // `toString(36)` is several times quicker for a BigInt than for a number this large.
  return `${BigInt(ms).toString(36)}-${content}`;
}

/** Stands for what sets a run apart from the others of its time. */
export function runDigest(...parts: (string | undefined)[]): string {
  return digest(...parts).slice(0, RUN_DIGEST_LENGTH);
}

/** By day, then by key. One day's small map stays in the processor's cache, which makes it three times as quick. */
type Counts = Map<number, Map<string, number>>;

/**
 * Counts how often each key has come, so that identical rows get keys of their own and the same keys at the next
 * reading. To keep memory flat it forgets a key after 100,000 others; in a log ordered by time, twins are neighbours.
 */
export class Occurrences {
  private recent: Counts = new Map();
  private older: Counts = new Map();
  private recentKeys = 0;

  /** `ms` is the time that the key was made from, if any. */
  add(key: string, ms = 0): number {
    if (this.recentKeys >= REMEMBERED_KEYS) [this.older, this.recent, this.recentKeys] = [this.recent, new Map(), 0];
    const day = Math.floor(ms / DAY);
    const counts = this.recent.get(day) ?? new Map<string, number>();
    if (counts.size === 0) this.recent.set(day, counts);

    const recentCount = counts.get(key);
    if (recentCount === undefined) this.recentKeys++;
    const count = (recentCount ?? this.older.get(day)?.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count;
  }

  /** The key itself at first, then `key-2` and so on. */
  distinguish(key: string, ms = 0): string {
    const count = this.add(key, ms);
    return count === 1 ? key : `${key}-${count}`;
  }
}
