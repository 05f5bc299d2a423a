import { MINUTE } from "@/lib/time/duration";

export const RATE_WINDOW = MINUTE;
// An open page refreshes 12 times a minute.
const MAX_PER_LINK = 300;
const MAX_PER_ADDRESS = 1200;
const KEY_LENGTH = 64;

/** Counts each client's requests for share links, in memory, so that a flood is turned away without a query. */
export class ShareRateLimit {
  private counts = new Map<string, number>();
  private resetsAt = 0;

  admits(address: string, url: string, now: number): boolean {
    // A letter may be written as its percent code.
    const path = url.replace(/%([0-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
    const token = /^\/share\/([^/?]*)/.exec(path)?.[1];
    if (token === undefined) return true;

    if (now >= this.resetsAt) {
      this.counts = new Map();
      this.resetsAt = now + RATE_WINDOW;
    }
    if (this.count(address) > MAX_PER_ADDRESS) return false;
    return this.count(`${address} ${token.slice(0, KEY_LENGTH)}`) <= MAX_PER_LINK;
  }

  private count(key: string): number {
    const count = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, count);
    return count;
  }
}
