import { hash } from "node:crypto";

const DIGEST_LENGTH = 20;
const REF_DIGEST_LENGTH = 10;
const REMEMBERED_KEYS = 100_000;

/** A short key, safe in a URL, for a row that has none of its own. */
export function digest(...parts: (string | number | boolean | undefined)[]): string {
  return hash("sha1", parts.join("\0")).slice(0, DIGEST_LENGTH);
}

/** A key that sorts by time. `toString(36)` is several times quicker for a BigInt than for a number this large. */
export function timedKey(ms: number, content: string): string {
  return `${BigInt(ms).toString(36)}-${content}`;
}

/** Names a run that has no id. In order of time, an import's lookups stay within a few pages of the index. */
export function runRef(writtenMs: number, ...parts: (string | undefined)[]): string {
  return timedKey(writtenMs, digest(...parts).slice(0, REF_DIGEST_LENGTH));
}

/**
 * Counts how often each key has come, so that identical rows get keys of their own and the same keys at the next
 * reading. To keep memory flat it forgets a key after 100,000 others; in a log ordered by time, twins are neighbours.
 */
export class Occurrences {
  private recent = new Map<string, number>();
  private older = new Map<string, number>();

  count(key: string): number {
    return this.recent.get(key) ?? this.older.get(key) ?? 0;
  }

  add(key: string): number {
    const count = this.count(key) + 1;
    if (this.recent.size >= REMEMBERED_KEYS) {
      this.older = this.recent;
      this.recent = new Map();
    }
    this.recent.set(key, count);
    return count;
  }

  /** The key itself at first, then `key-2` and so on. */
  distinguish(key: string): string {
    const count = this.add(key);
    return count === 1 ? key : `${key}-${count}`;
  }
}
