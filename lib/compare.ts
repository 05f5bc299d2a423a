type Comparable = number | string | Date | null;

/** Orders as our lists do: a missing value comes last in both directions. */
export function compareBy<Item>(read: (item: Item) => Comparable, descending: boolean): (a: Item, b: Item) => number {
  return (first, second) => {
    const a = read(first);
    const b = read(second);
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    const order = Number(a > b) - Number(a < b);
    return descending ? -order : order;
  };
}
