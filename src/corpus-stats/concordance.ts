import { mapConcurrently } from '../core/concurrency';
import type { DisplayText } from '../core/message';
import type { TaskOptions } from '../core/task';
import { FORM_SHIFT, getDocumentName, type BlockReader, type Corpus } from '../corpus/corpus';
import type { CorpusView } from '../corpus/lexicon';
import { selectDocuments, type DocumentRange, type TokenSelection } from '../corpus/selection';
import { decodeUtf8 } from '../corpus/tokenizer/kernel';
import { findWordSpans } from '../corpus/tokenizer/tokenize';
import { Random } from '../numeric/random';
import { createFormMask, normalizeQuery } from './query';

const CONTEXT_WORDS = 14;
/** The matches taken from each block before any block gives more, so that one long document cannot fill the result. */
const PREFERRED_MATCHES_PER_BLOCK = 3;
/** A store serves several concurrent reads faster than the same reads in sequence. */
const READ_CONCURRENCY = 6;

/** One occurrence of a word in its context (KWIC), as written. */
export interface ConcordanceLine {
  document: DisplayText;
  year: number | null;
  before: string;
  word: string;
  after: string;
}

export interface ConcordanceOptions {
  /** The tokens to search. Defaults to the whole corpus. */
  selection?: TokenSelection;
  /** The maximum number of lines. Defaults to 20. */
  limit?: number;
}

interface Match {
  block: number;
  /** The index of the token in its block. */
  index: number;
  range: DocumentRange;
}

function findBlockMatches(
  tokens: Int32Array,
  { block, ranges }: TokenSelection[number],
  formMask: Uint8Array,
): Match[] {
  const matches: Match[] = [];
  for (const range of ranges) {
    for (let index = range.start, { end } = range; index < end; index++)
      if (formMask[tokens[index] >> FORM_SHIFT]) matches.push({ block, index, range });
  }
  return matches;
}

/** Returns all matches if there are at most `limit`, and otherwise a seeded sample that is spread over the blocks. */
async function sampleMatches(
  blocks: BlockReader,
  selection: TokenSelection,
  formMask: Uint8Array,
  limit: number,
  task: TaskOptions,
): Promise<Match[]> {
  const random = new Random(1);
  const shuffled = random.shuffle([...selection]);
  const [preferred, reserve]: Match[][] = [[], []];
  for (let start = 0; start < shuffled.length; start += READ_CONCURRENCY) {
    task.signal?.throwIfAborted();
    const batch = shuffled.slice(start, start + READ_CONCURRENCY);
    const tokens = await Promise.all(batch.map(({ block }) => blocks.readTokens(block)));
    for (const [index, entry] of batch.entries()) {
      const matches = random.shuffle(findBlockMatches(tokens[index], entry, formMask));
      preferred.push(...matches.splice(0, PREFERRED_MATCHES_PER_BLOCK));
      if (preferred.length >= limit) return preferred.slice(0, limit);
      for (const match of matches.slice(0, limit - reserve.length)) reserve.push(match);
    }
  }
  return [...preferred, ...reserve].slice(0, limit);
}

/** `matches` are those in the block whose UTF-8 text is `text`, in ascending order. */
function createLines(corpus: Corpus, text: Uint8Array, matches: Match[]): ConcordanceLine[] {
  const spans = findWordSpans(text, matches.at(-1)!.index + CONTEXT_WORDS + 1);
  return matches.map(({ index, range }) => {
    const firstIndex = Math.max(range.start, index - CONTEXT_WORDS);
    const lastIndex = Math.min(range.end - 1, index + CONTEXT_WORDS);
    return {
      document: getDocumentName(corpus, range.document),
      year: corpus.documentYears[range.document],
      before: decodeUtf8(text.subarray(spans[2 * firstIndex], spans[2 * index])),
      word: decodeUtf8(text.subarray(spans[2 * index], spans[2 * index + 1])),
      after: decodeUtf8(text.subarray(spans[2 * index + 1], spans[2 * lastIndex + 1])),
    };
  });
}

/** Returns occurrences of `query` (a word, with optional wildcards), ordered by year. The sample is deterministic. */
export async function searchConcordance(
  view: CorpusView,
  query: string,
  { selection = selectDocuments(view.corpus), limit = 20 }: ConcordanceOptions = {},
  task: TaskOptions = {},
): Promise<ConcordanceLine[]> {
  const { corpus, lexicon, blocks } = view;
  const formMask = createFormMask(lexicon, normalizeQuery(view, query));
  const matches = await sampleMatches(blocks, selection, formMask, limit, task);
  matches.sort((a, b) => a.block - b.block || a.index - b.index);
  const blockIndices = [...new Set(matches.map(({ block }) => block))];
  const lines = await mapConcurrently(blockIndices, READ_CONCURRENCY, async (block) =>
    createLines(
      corpus,
      await blocks.readText(block),
      matches.filter((match) => match.block === block),
    ),
  );
  return lines.flat().sort((a, b) => (a.year ?? 0) - (b.year ?? 0));
}
