import { distance } from 'fastest-levenshtein';
import { mean } from '../../numeric/statistics';
import type { Crossover } from '../change-points/crossover';
import type { FindingKind } from '../finding';
import type { FrequencyTable } from '../frequency/frequency-table';
import type { InflectionIndex } from '../ranking/inflection-index';

/** A word is a proper noun if more than this fraction of its mid-sentence occurrences is capitalized. */
const PROPER_NOUN_CAPITALIZATION = 0.7;
/** Both words of a `name` pair exceed this fraction. A capitalized title may be replaced by a common noun. */
const MIN_PAIR_CAPITALIZATION = 0.2;
/** If this fraction of the frequent words is capitalized, as in German, capitalization does not indicate proper nouns. */
const MAX_PROPER_NOUN_FRACTION = 0.3;
const FREQUENT_WORD_COUNT = 2000;
/** An old spelling disappears almost completely, whereas two inflected forms both stay in use. */
const MIN_RESPELLING_LOG_ODDS_RATIO = 5.5;
/** From this length on, a respelling may have an edit distance of 2 instead of 1. */
const LONG_WORD_LENGTH = 7;

/** Removes diacritics, and maps characters that OCR confuses to one of them. */
function getConfusableSkeleton(word: string): string {
  return word
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replaceAll('rn', 'm')
    .replace(/[1lı]/g, 'i')
    .replaceAll('0', 'o')
    .replaceAll('5', 's');
}

function isOcrVariant(oldText: string, newText: string): boolean {
  return (
    getConfusableSkeleton(oldText) === getConfusableSkeleton(newText) ||
    /\d/.test(oldText + newText) ||
    Math.min(oldText.length, newText.length) < 2
  );
}

/** Returns whether the Levenshtein distance is small, and neither word is a prefix of the other. */
function isSpellingVariant(oldText: string, newText: string): boolean {
  const maxDistance = Math.max(oldText.length, newText.length) < LONG_WORD_LENGTH ? 1 : 2;
  const isPrefix = oldText.startsWith(newText) || newText.startsWith(oldText);
  return oldText.length > 2 && !isPrefix && distance(oldText, newText) <= maxDistance;
}

/** Returns a predicate on word indices. It is false for every word in a language that capitalizes common nouns. */
export function createProperNounTest({ binned }: FrequencyTable): (word: number) => boolean {
  const isCapitalized = binned.capitalShares.map((fraction) => Number(fraction > PROPER_NOUN_CAPITALIZATION));
  const isInformative = mean(isCapitalized.subarray(0, FREQUENT_WORD_COUNT)) < MAX_PROPER_NOUN_FRACTION;
  return (word) => isInformative && isCapitalized[word] === 1;
}

/** Returns a function that classifies a crossover by the orthography of its words. It never gives `context`. */
export function createPairClassifier(
  frequencies: FrequencyTable,
  inflections: InflectionIndex,
): (crossover: Crossover) => FindingKind {
  const isProperNoun = createProperNounTest(frequencies);
  const { words, capitalShares } = frequencies.binned;
  return ({ oldWord, newWord, logOddsRatio }) => {
    if (isOcrVariant(words[oldWord], words[newWord])) return 'ocr';
    if (logOddsRatio > MIN_RESPELLING_LOG_ODDS_RATIO && isSpellingVariant(words[oldWord], words[newWord]))
      return 'respelling';
    const minCapitalization = Math.min(capitalShares[oldWord], capitalShares[newWord]);
    if ((isProperNoun(oldWord) || isProperNoun(newWord)) && minCapitalization > MIN_PAIR_CAPITALIZATION) return 'name';
    return inflections.hasSameStem(oldWord, newWord) ? 'inflection' : 'replacement';
  };
}
