import { dot, getRow, type Matrix } from '../../numeric/matrix';
import type { FrequencyTable } from '../frequency/frequency-table';

const MIN_STEM_LENGTH = 2;
/** A stem of at least this length may change its last letter before a suffix: mektep, mektebi; city, cities. */
const MIN_ALTERNATING_STEM_LENGTH = 4;
/** An inflected form's similarity to its stem must exceed this. */
const MIN_FORM_SIMILARITY = 0.5;
const MAX_SUFFIX_LENGTH = 8;
/** A suffix is common if it ends at least `MIN_SUFFIX_COUNT` words, and one in `MAX_WORDS_PER_SUFFIX`. */
const MIN_SUFFIX_COUNT = 10;
const MAX_WORDS_PER_SUFFIX = 1000;

/** Returns the prefix of `stem` that all its inflected forms have. */
function getInvariantPrefix(stem: string): string {
  return stem.length >= MIN_ALTERNATING_STEM_LENGTH ? stem.slice(0, -1) : stem;
}

/** The result includes the empty suffix. */
function findCommonSuffixes(words: string[]): Set<string> {
  const countBySuffix = new Map<string, number>();
  for (const word of words) {
    for (
      let start = Math.max(MIN_ALTERNATING_STEM_LENGTH, word.length - MAX_SUFFIX_LENGTH);
      start < word.length;
      start++
    ) {
      const suffix = word.slice(start);
      countBySuffix.set(suffix, (countBySuffix.get(suffix) ?? 0) + 1);
    }
  }
  const minCount = Math.max(MIN_SUFFIX_COUNT, words.length / MAX_WORDS_PER_SUFFIX);
  return new Set(['', ...[...countBySuffix].filter(([, count]) => count >= minCount).map(([suffix]) => suffix)]);
}

/** Infers suffixal inflection from spelling and vector similarity, in any language. Words are passed as indices. */
export class InflectionIndex {
  private readonly sortedWords: string[];
  private readonly suffixes: Set<string>;

  /** `vectors` has one unit row per word of `frequencies`. */
  constructor(
    private readonly frequencies: FrequencyTable,
    private readonly vectors: Matrix,
  ) {
    this.sortedWords = frequencies.words.toSorted();
    this.suffixes = findCommonSuffixes(frequencies.words);
  }

  /** Returns whether the common prefix of two words covers most of the shorter, or they differ only by common suffixes. */
  hasSameStem(firstWord: number, secondWord: number): boolean {
    const [a, b] = [this.frequencies.words[firstWord], this.frequencies.words[secondWord]];
    const shorter = a.length <= b.length ? a : b;
    let prefixLength = 0;
    while (prefixLength < shorter.length && a[prefixLength] === b[prefixLength]) prefixLength++;
    // The last letter may lose or gain a diacritic: güç, gücü.
    if (
      prefixLength === shorter.length - 1 &&
      a[prefixLength].normalize('NFD')[0] === b[prefixLength].normalize('NFD')[0]
    )
      return true;
    if (prefixLength >= Math.min(getInvariantPrefix(shorter).length, Math.max(5, 0.7 * shorter.length))) return true;
    const isPrefixAStem =
      prefixLength >= MIN_ALTERNATING_STEM_LENGTH ||
      (prefixLength > MIN_STEM_LENGTH && this.frequencies.getWordIndex(a.slice(0, prefixLength)) !== undefined);
    return isPrefixAStem && this.suffixes.has(a.slice(prefixLength)) && this.suffixes.has(b.slice(prefixLength));
  }

  /** Returns the inflected forms of `stem`, by descending frequency. */
  findForms(stem: number): number[] {
    const { sortedWords, frequencies } = this;
    const prefix = getInvariantPrefix(frequencies.words[stem]);
    let [low, high] = [0, sortedWords.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sortedWords[middle] < prefix) low = middle + 1;
      else high = middle;
    }
    const forms: number[] = [];
    for (; sortedWords[low]?.startsWith(prefix); low++) forms.push(frequencies.getWordIndex(sortedWords[low])!);
    return forms.filter((form) => this.isFormOf(form, stem)).sort((a, b) => a - b);
  }

  /** Returns the words that are both a prefix and a stem of `form`, shortest first. */
  findStems(form: number): number[] {
    const word = this.frequencies.words[form];
    const prefixes = Array.from({ length: word.length }, (_, length) =>
      this.frequencies.getWordIndex(word.slice(0, length)),
    );
    return prefixes.filter((stem): stem is number => stem !== undefined && this.isFormOf(form, stem));
  }

  private isFormOf(form: number, stem: number): boolean {
    const [formText, stemText] = [this.frequencies.words[form], this.frequencies.words[stem]];
    return (
      formText.length > stemText.length &&
      stemText.length >= MIN_STEM_LENGTH &&
      formText.startsWith(getInvariantPrefix(stemText)) &&
      dot(getRow(this.vectors, form), getRow(this.vectors, stem)) > MIN_FORM_SIMILARITY
    );
  }
}
