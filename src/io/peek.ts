/** Buffers `items` until `isEnough(head)` or the end. `all` yields every item from the first, then closes the source. */
export async function peekItems<Item>(
  items: AsyncIterable<Item>,
  isEnough: (head: Item[]) => boolean,
): Promise<{ head: Item[]; all: AsyncGenerator<Item> }> {
  const source = items[Symbol.asyncIterator]();
  const head: Item[] = [];
  while (!isEnough(head)) {
    const next = await source.next();
    if (next.done) break;
    head.push(next.value);
  }
  async function* iterateAll(): AsyncGenerator<Item> {
    try {
      yield* head;
      for (let next = await source.next(); !next.done; next = await source.next()) yield next.value;
    } finally {
      await source.return?.();
    }
  }
  return { head, all: iterateAll() };
}
