import { readStateOfTheUnion, toJsonLines } from '../../build/datasets';

export { toJsonLines };

/** Returns the first `maxLength` characters of each State of the Union address of 1840-1919. They train in seconds. */
export function loadSpeeches(maxLength = 20_000) {
  return readStateOfTheUnion()
    .filter(({ year }) => year >= 1840 && year < 1920)
    .map((speech) => ({ ...speech, text: speech.text.slice(0, maxLength) }));
}

/** `new` replaces `old` from `years[0]` until `years[1]`, if given. `label` is the 20-year period of the first switch. */
export const PLANTED_SUBSTITUTIONS = [
  { old: 'government', new: 'zorblat', years: [1860], label: '1860-1879' },
  { old: 'treaty', new: 'quimvex', years: [1880], label: '1880-1899' },
  { old: 'great', new: 'wuggly', years: [1860, 1900], label: '1860-1879' },
];

/** Returns `speeches` with `substitutions` applied to their texts. */
export function applySubstitutions(speeches, substitutions = PLANTED_SUBSTITUTIONS) {
  return speeches.map(({ year, text, ...metadata }) => {
    const active = substitutions.filter(({ years: [from, until = Infinity] }) => year >= from && year < until);
    const replaceWord = (current, pair) => current.replace(new RegExp(`\\b${pair.old}\\b`, 'gi'), pair.new);
    return { ...metadata, year, text: active.reduce(replaceWord, text) };
  });
}
