import { InputError } from '../core/errors';
import type { DisplayText } from '../core/message';
import type { Lexicon } from '../corpus/lexicon';
import { sum } from '../numeric/statistics';

export const MIN_VOCABULARY_SIZE = 50;

/** The words of a model in `compareFrequency` order, with their counts. It does not depend on a lexicon's ids. */
export interface ModelVocabulary {
  words: string[];
  counts: Uint32Array;
  /** The token count of the training text, including out-of-vocabulary tokens. */
  tokens: number;
}

/** The input to training. */
export interface Vocabulary extends ModelVocabulary {
  /** Each word's id in the lexicon. Never stored: ids follow the order in which words first occur in the text. */
  ids: Int32Array;
}

/**
 * Returns a comparator of indices into `words`: by descending count, then by UTF-16 code units. Ties in order of first
 * occurrence would reproduce every sentence whose words occur nowhere else.
 */
export function compareFrequency(words: string[], counts: ArrayLike<number>): (a: number, b: number) => number {
  return (a, b) => counts[b] - counts[a] || (words[a] < words[b] ? -1 : 1);
}

/**
 * Selects the words with at least `minCount` occurrences. `counts` is indexed by lexicon id.
 * @param name Names the text in the error.
 * @throws InputError if fewer than `MIN_VOCABULARY_SIZE` words remain.
 */
export function buildVocabulary(
  lexicon: Lexicon,
  counts: Uint32Array,
  minCount: number,
  name: DisplayText,
): Vocabulary {
  const ids: number[] = [];
  counts.forEach((count, id) => count >= minCount && ids.push(id));
  if (ids.length < MIN_VOCABULARY_SIZE) {
    throw new InputError('training.tooSmall', {
      name,
      wordCount: ids.length,
      minCount,
      minWordCount: MIN_VOCABULARY_SIZE,
    });
  }
  ids.sort(compareFrequency(lexicon.words, counts));
  return {
    words: ids.map((id) => lexicon.words[id]),
    counts: Uint32Array.from(ids, (id) => counts[id]),
    ids: Int32Array.from(ids),
    tokens: sum(counts),
  };
}

/** Returns, for each id of `lexicon`, the index of that word in `words`, or −1. */
export function indexLexicon(lexicon: Lexicon, words: string[]): Int32Array {
  const indexOfWord = new Map(words.map((word, index) => [word, index]));
  const indices = new Int32Array(lexicon.words.length).fill(-1);
  // Both lists start with the frequent words, so the scan ends before the lexicon's long tail.
  for (let id = 0, remaining = words.length; remaining > 0 && id < indices.length; id++) {
    indices[id] = indexOfWord.get(lexicon.words[id]) ?? -1;
    if (indices[id] >= 0) remaining--;
  }
  return indices;
}
