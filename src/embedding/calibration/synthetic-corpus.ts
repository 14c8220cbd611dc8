import { LINE_BREAK } from '../../corpus/token-stream';
import { computeCosine, getRow, type Matrix } from '../../numeric/matrix';
import { Random } from '../../numeric/random';
import { computeSpearman, range } from '../../numeric/statistics';
import type { Vocabulary } from '../vocabulary';

/**
 * Topics form a cycle. Word `w` has topic `w % TOPIC_COUNT`, except that the first `TOPIC_COUNT` are function words.
 */
const TOPIC_COUNT = 16;
/** A line draws its topical words from this many consecutive topics. */
const TOPIC_SPREAD = 3;
const TOPICAL_FRACTION = 0.8;
const LINE_LENGTH = 20;
const SUFFIX_COUNT = 40;
const FORMS_PER_STEM = 4;
const PAIR_COUNT = 20_000;

export interface SyntheticCorpusSize {
  /** The vocabulary size, a multiple of 64. */
  words: number;
  tokens: number;
  dim: number;
  epochs: number;
}

export interface SyntheticCorpus {
  size: SyntheticCorpusSize;
  text: Int32Array;
  vocabulary: Vocabulary;
}

/** Samples a rank in [`first`, `end`) from Zipf's distribution. */
function sampleZipf(random: Random, first: number, end: number): number {
  return Math.floor((first + 1) * ((end + 1) / (first + 1)) ** random.nextFloat()) - 1;
}

/** Returns the word of `topic` whose frequency is about that of `word`. */
function getTopicWord(word: number, topic: number): number {
  return word - (word % TOPIC_COUNT) + (topic % TOPIC_COUNT);
}

/** Generates words from stems and shared suffixes, whose subword rows have the most update contention on a GPU. */
function generateWords(words: number, random: Random): string[] {
  const sampleSyllable = (): string => 'bcdfghklmnprstvyz'[random.nextInt(17)] + 'aeiou'[random.nextInt(5)];
  const sampleSyllables = (count: number): string => range(count).map(sampleSyllable).join('');
  const stems = range(words).map(() => sampleSyllables(2 + random.nextInt(2)));
  const suffixes = range(SUFFIX_COUNT).map(() => sampleSyllables(1 + random.nextInt(2)));
  return range(words).map(
    (word) =>
      stems[getTopicWord(random.nextInt(words / FORMS_PER_STEM), word)] + suffixes[sampleZipf(random, 0, SUFFIX_COUNT)],
  );
}

/** Generates a deterministic corpus whose word similarities are known. */
export function createSyntheticCorpus(size: SyntheticCorpusSize): SyntheticCorpus {
  const { words, tokens } = size;
  const random = new Random(1);
  const text = new Int32Array(tokens + Math.ceil(tokens / LINE_LENGTH));
  for (let index = 0, topic = 0; index < text.length; index++) {
    if (index % (LINE_LENGTH + 1) === 0) {
      text[index] = LINE_BREAK;
      topic = random.nextInt(TOPIC_COUNT);
    } else {
      const word = sampleZipf(random, 0, words);
      const isTopical = word >= TOPIC_COUNT && random.nextFloat() < TOPICAL_FRACTION;
      text[index] = isTopical ? getTopicWord(word, topic + random.nextInt(TOPIC_SPREAD)) : word;
    }
  }
  const ids = Int32Array.from(range(words));
  const counts = Uint32Array.from(ids, (word) => Math.ceil((tokens * Math.log1p(1 / (word + 1))) / Math.log1p(words)));
  return { size, text, vocabulary: { words: generateWords(words, random), counts, ids, tokens } };
}

/** Returns the Spearman correlation between cosine similarity and negated topic distance, over Zipf-sampled pairs. */
export function scoreSyntheticVectors(vectors: Matrix): number {
  const random = new Random(2);
  const distances = range(PAIR_COUNT).map(() => random.nextInt(2 * TOPIC_SPREAD));
  const cosines = distances.map((distance) => {
    const first = sampleZipf(random, TOPIC_COUNT, vectors.rows);
    const second = getTopicWord(sampleZipf(random, TOPIC_COUNT, vectors.rows), first + distance);
    return computeCosine(getRow(vectors, first), getRow(vectors, second));
  });
  return -(computeSpearman(distances, cosines) ?? 0);
}
