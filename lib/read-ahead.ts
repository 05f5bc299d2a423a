/** Asks for the next item while the caller works on this one. When the caller stops, no work is left running. */
export async function* readAhead<Item>(items: AsyncIterable<Item> | Iterable<Item>): AsyncGenerator<Item> {
  const iterator = (async function* (): AsyncGenerator<Item> {
    yield* items;
  })();
  let next = iterator.next();
  try {
    for (let current = await next; !current.done; current = await next) {
      next = iterator.next();
      // A failure is thrown when its turn comes, and must not count as unhandled until then.
      next.catch(() => {});
      yield current.value;
    }
  } finally {
    await iterator.return(undefined);
  }
}

/** A stage of a pipeline: converts the next item while the caller works on this one. */
export function mapAhead<Item, Result>(
  items: AsyncIterable<Item>,
  convert: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  async function* converted(): AsyncGenerator<Result> {
    for await (const item of items) yield convert(item);
  }
  return readAhead(converted());
}
