import { normalizeName } from '../../core/names';

/** Returns the form in which variety names are compared. It keeps accents and punctuation, which may tell two apart. */
export function normalizeVarietyName(name: string): string {
  return normalizeName(name, { strict: true });
}

/** Returns a function from a cell to its index in `names`, or −1. An exact match precedes a normalised one. */
export function createNameIndexLookup(names: string[]): (cell: string | undefined) => number {
  const keys = names.map(normalizeVarietyName);
  return (cell = '') => (names.includes(cell) ? names.indexOf(cell) : keys.indexOf(normalizeVarietyName(cell)));
}
