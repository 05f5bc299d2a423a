/** Small and seedable, so that any job can be made again from its id alone. */
export class Random {
  #state = 0;

  constructor(...seeds: number[]) {
    for (const seed of seeds) this.#state = scramble(this.#state + seed + 1);
  }

  /** In [0, 1). */
  next(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return scramble(this.#state) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** Both ends included. */
  integer(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return cycle(items, this.integer(0, items.length - 1));
  }

  /** A log-normal factor around 1. */
  noise(spread: number): number {
    const normal = Math.sqrt(-2 * Math.log(1 - this.next())) * Math.cos(2 * Math.PI * this.next());
    return Math.exp(spread * normal);
  }

  /** Rounds up as often as the fraction says, so that small amounts keep their average. */
  round(amount: number): number {
    return Math.floor(amount + this.next());
  }
}

export function cycle<Item>(items: readonly Item[], position: number): Item {
  const item = items[position % items.length];
  if (item === undefined) throw new RangeError("Nothing to choose from");
  return item;
}

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}
