import { setImmediate as nextTurn } from "node:timers/promises";

/** About a millisecond's worth of rows. */
const ITEMS_PER_TURN = 200;

/** Between turns nothing else runs: no request is answered, and the database waits for its next statement. */
export async function forEachInTurns<Item>(items: Item[], visit: (item: Item) => void): Promise<void> {
  for (let index = 0; index < items.length; index++) {
    if ((index + 1) % ITEMS_PER_TURN === 0) await nextTurn();
    visit(items[index] as Item);
  }
}
