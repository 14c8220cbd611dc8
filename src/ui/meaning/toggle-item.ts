/** Returns a copy of `items` with `item` removed if it is present, and appended otherwise. */
export function toggleItem<Item>(items: Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
