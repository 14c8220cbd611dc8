/** Returns the range of all array keys that start with `prefix`. An array sorts after every string and number. */
export function getPrefixRange(prefix: string[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}
