import type { TaskOptions } from '../core/task';
import type { CorpusView } from '../corpus/lexicon';
import type { Partition } from '../corpus/partition';
import { countWords, createTokenStream } from '../corpus/token-stream';
import { sum } from '../numeric/statistics';
import { findMatchingWords, normalizeQuery } from './query';

export interface GroupFrequency {
  label: string;
  /** The number of matching tokens in the group. */
  count: number;
  /** The number of all tokens in the group. */
  tokenCount: number;
  /** Matches per million tokens, or 0 for an empty group. */
  rate: number;
}

export interface QueryFrequencies {
  /** The query in the corpus's spelling. */
  pattern: string;
  /** The corpus's words that match it, most frequent first. */
  words: string[];
  byGroup: GroupFrequency[];
}

/** Returns the exact frequency of each of `queries` (a word, with optional wildcards) in each group of `partition`. */
export async function countFrequencies(
  view: CorpusView,
  partition: Partition,
  queries: string[],
  task: TaskOptions = {},
): Promise<QueryFrequencies[]> {
  const { lexicon, blocks } = view;
  const patterns = queries.map((query) => normalizeQuery(view, query));
  const wordIds = patterns.map((pattern) => findMatchingWords(lexicon.words, pattern));
  const results = patterns.map((pattern, index): QueryFrequencies => ({
    pattern,
    words: wordIds[index].map((id) => lexicon.words[id]),
    byGroup: [],
  }));
  for (const { label, selection } of partition.groups) {
    const counts = await countWords(createTokenStream(blocks, lexicon, selection), lexicon, task);
    const tokenCount = sum(counts);
    for (const [index, { byGroup }] of results.entries()) {
      const count = sum(wordIds[index].map((id) => counts[id]));
      byGroup.push({ label, count, tokenCount, rate: tokenCount && (1e6 * count) / tokenCount });
    }
  }
  return results;
}
