import { createMessage } from '../../core/message';
import { createSpellingNormalizer, type Spelling } from '../../corpus/spelling';
import { parseNumber } from '../../io/table-reader';
import { Random } from '../../numeric/random';
import { range } from '../../numeric/statistics';
import {
  createCategoricalFacet,
  createFacet,
  createRareGroupFacet,
  type Facet,
  type SliceRule,
} from '../evaluation/facet';
import type { AttributeColumn } from '../pairs/pair-set';
import { getRareGroup, RARE_GROUPS } from '../pairs/rare-words';
import type { WordList } from './word-list';

/** The word types of a corpus and their counts, in descending order of count. */
export interface WordCounts {
  words: string[];
  counts: Uint32Array;
  /** The normalisation that was applied to `words`. */
  spelling: Spelling;
}

/** The words from which a pool is selected. */
export interface Candidates extends WordList {
  /** The rare-word group of each word; null if its frequency is unknown. */
  rareGroups?: (number | null)[];
}

export const CANDIDATES_PER_GROUP = 1000;
const BIN_COUNT = 3;

/** Returns a fixed-seed sample of alphabetic words, with at most `CANDIDATES_PER_GROUP` from each rare-word group. */
function sampleWords({ words, counts }: WordCounts): WordList {
  const groupSizes = RARE_GROUPS.map(() => 0);
  const sampledIds = new Random(1)
    .shuffle(range(words.length))
    .filter((id) => /^[\p{L}\p{M}\u200c]{2,}$/u.test(words[id]))
    .filter((id) => groupSizes[getRareGroup(counts[id], words.length)]++ < CANDIDATES_PER_GROUP)
    .sort((a, b) => a - b);
  return { words: sampledIds.map((id) => words[id]), attributes: [] };
}

/** Returns `list` with each word's count in the corpus, looked up as written and then in normalised spelling. */
function addFrequencies(list: WordList, { words, counts, spelling }: WordCounts): WordList {
  const countsByWord = new Map(words.map((word, id) => [word, counts[id]]));
  const normalize = createSpellingNormalizer(spelling);
  const getCount = (word: string): number => countsByWord.get(word) ?? countsByWord.get(normalize(word)) ?? 0;
  return { ...list, frequencies: list.words.map(getCount) };
}

/** Appends the `extraWords` that the list lacks, with null attributes. */
function extendList({ words, attributes }: WordList, extraWords: string[]): WordList {
  const allWords = [...new Set([...words, ...extraWords])];
  return {
    words: allWords,
    attributes: attributes.map(({ name, values }) => ({ name, values: allWords.map((_, row) => values[row] ?? null) })),
  };
}

/**
 * Returns the words of `list`, or else a sample of `corpus`, with their frequencies and rare-word groups. If `corpus` is
 * given, it provides the frequencies and `extraWords` are appended. Otherwise the list's own frequencies are grouped as
 * in a corpus of `listTypeCount` word types.
 */
export function buildCandidates(
  list: WordList | undefined,
  corpus: WordCounts | undefined,
  listTypeCount: number,
  extraWords: string[] = [],
): Candidates {
  const candidates: WordList = corpus
    ? addFrequencies(extendList(list ?? sampleWords(corpus), extraWords), corpus)
    : (list ?? { words: [], attributes: [] });
  const typeCount = corpus?.words.length ?? listTypeCount;
  const rareGroups = candidates.frequencies?.map((count) => (count === null ? null : getRareGroup(count, typeCount)));
  return { ...candidates, rareGroups };
}

/** Returns a facet of `BIN_COUNT` equal-width bins, or undefined if the column has a value that is not a number. */
function createBinnedFacet({ name, values }: AttributeColumn): Facet | undefined {
  const numbers = values.map(parseNumber);
  if (numbers.some((number, index) => number === undefined && values[index] !== null)) return undefined;
  const sorted = numbers.filter((number) => number !== undefined).sort((a, b) => a - b);
  const getEdge = (bin: number): number => sorted[0] + ((sorted.at(-1)! - sorted[0]) * bin) / BIN_COUNT;
  const rules = range(BIN_COUNT).map((bin): SliceRule<number> => {
    const [min, max] = [getEdge(bin), getEdge(bin + 1)];
    const label = createMessage('meaning.slices.range', { min, max });
    return [bin, label, (value) => value >= min && (value < max || bin === BIN_COUNT - 1)];
  });
  return createFacet(`column:${name}`, name, numbers, rules);
}

/** Returns the facets over which a pool can be balanced. Each has at least two slices, none of them empty. */
export function buildCandidateFacets({ rareGroups = [], attributes }: Candidates): Facet[] {
  const attributeFacets = attributes.flatMap(
    (column) => createCategoricalFacet(column) ?? createBinnedFacet(column) ?? [],
  );
  return [createRareGroupFacet('rare', createMessage('meaning.facets.rare'), rareGroups), ...attributeFacets]
    .map((facet) => ({ ...facet, slices: facet.slices.filter(({ members }) => members.length > 0) }))
    .filter(({ slices }) => slices.length > 1);
}
