import { withCache } from '../map-utilities';

const isVowel = withCache(
  (letter) => /^[aeiouyıəаеиоуыэюяіәөүұا]/.test(letter.normalize('NFD')) && !/[ýйў]/.test(letter),
);
const isArabic = withCache((letter) => /\p{sc=Arab}/u.test(letter));

/**
 * Conditions on the adjacent letters that change the sound of a letter. A key names one after a bar, as in `c|front`.
 */
export const CONTEXT_PREDICATES = {
  front: (_letter: string, _previous: string | undefined, next = '') => /^[eiéèêíì]/.test(next),
  // A doubled letter is a long vowel. In Arabic script a word starts with a consonant, whose vowel may be unwritten.
  vowel: (letter: string, previous = '', next = '') =>
    (previous !== letter && isVowel(previous)) || (next !== letter && isVowel(next)) || (!previous && isArabic(letter)),
  inner: (_letter: string, previous = '', next = '') => previous !== '' && next !== '' && previous !== "'",
};

export type GraphemeContext = keyof typeof CONTEXT_PREDICATES;

/** Splits `c|front` into `['c', 'front']`. A key without a context is returned whole. */
export function parseGraphemeKey(key: string): [letters: string, context?: GraphemeContext] {
  const [, letters, context] = /^(.+)\|(front|vowel|inner)$/su.exec(key) ?? [key, key];
  return [letters, context as GraphemeContext | undefined];
}
