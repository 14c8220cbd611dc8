import type { CorpusView, Lexicon } from '../corpus/lexicon';
import { createSpellingNormalizer } from '../corpus/spelling';

const WILDCARD = /[*?]/;

/** Returns `query` trimmed and in the spelling of the corpus's words. */
export function normalizeQuery({ spelling }: Pick<CorpusView, 'spelling'>, query: string): string {
  return createSpellingNormalizer(spelling)(query.trim());
}

/**
 * Returns a predicate for the words that match `pattern`, in which `*` is any string and `?` any one character. The
 * segments between `*`s are matched in turn without backtracking, so the time is never exponential.
 */
export function createWildcardMatcher(pattern: string): (word: string) => boolean {
  if (!WILDCARD.test(pattern)) return (word) => word === pattern;
  const segments = pattern
    .split('*')
    .map((segment) => segment.replace(/[\\^$.+()[\]{}|/]/g, '\\$&').replaceAll('?', '.'));
  const expressions = segments.map(
    (segment, index) =>
      new RegExp(`${index === 0 ? '^' : ''}${segment}${index === segments.length - 1 ? '$' : ''}`, 'gu'),
  );
  return (word) => {
    let offset = 0;
    return expressions.every((expression) => {
      expression.lastIndex = offset;
      const isMatch = expression.test(word);
      offset = expression.lastIndex;
      return isMatch;
    });
  };
}

/** Returns the ascending indices of the `words` that match `pattern`. `words` must be distinct. */
export function findMatchingWords(words: string[], pattern: string): number[] {
  if (!WILDCARD.test(pattern)) return [words.indexOf(pattern)].filter((index) => index >= 0);
  const isMatch = createWildcardMatcher(pattern);
  const indices: number[] = [];
  words.forEach((word, index) => isMatch(word) && indices.push(index));
  return indices;
}

/** Returns, for each written form, 1 if its word matches `pattern` and otherwise 0. */
export function createFormMask({ words, wordIdByForm }: Lexicon, pattern: string): Uint8Array {
  const [wordMask, formMask] = [new Uint8Array(words.length), new Uint8Array(wordIdByForm.length)];
  for (const wordId of findMatchingWords(words, pattern)) wordMask[wordId] = 1;
  for (let form = 0; form < formMask.length; form++) formMask[form] = wordMask[wordIdByForm[form]];
  return formMask;
}
