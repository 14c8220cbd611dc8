import type { TaskOptions } from '../../core/task';
import { FORM_SHIFT, MID_SENTENCE, splitTerminatedLines, type BlockReader } from '../../corpus/corpus';
import type { Lexicon } from '../../corpus/lexicon';
import type { TokenSelection } from '../../corpus/selection';
import { indexLexicon } from '../../embedding/vocabulary';
import { sum } from '../../numeric/statistics';
import type { BinnedCounts } from './frequency-table';

const MAX_BINS_PER_PERIOD = 20;
/** A large table gets fewer bins, to keep words × bins under this limit. */
const MAX_CELLS = 40_000_000;
/** A period with fewer documents is binned by token offset instead of by document. */
const MIN_DOCUMENTS = 4;
/** The maximum number of consecutive tokens that are assigned to a bin together. */
const CHUNK_TOKENS = 100;

interface TokenSource {
  blocks: BlockReader;
  lexicon: Lexicon;
  /** `Corpus.forms`. */
  forms: string;
}

interface Binning {
  binCount: number;
  /** `offset` is the number of the period's tokens that precede the chunk. */
  getBin(document: number, offset: number): number;
}

/** Assigns documents to bins round-robin, so that a trend within the period does not count as variance between bins. */
function createBinning(selection: TokenSelection, maxBins: number): Binning {
  const ranges = selection.flatMap(({ ranges }) => ranges);
  const documents = [...new Set(ranges.map(({ document }) => document))];
  if (documents.length >= MIN_DOCUMENTS) {
    const indexByDocument = new Map(documents.map((document, index) => [document, index]));
    const binCount = Math.min(maxBins, documents.length);
    return { binCount, getBin: (document) => indexByDocument.get(document)! % binCount };
  }
  const tokenCount = sum(ranges.map(({ start, end }) => end - start));
  return { binCount: maxBins, getBin: (_, offset) => Math.floor((maxBins * offset) / tokenCount) };
}

/** Counts `words`, which are by descending frequency, in every bin of every period. Reads the text once. */
export async function countWordsByBin(
  { blocks, lexicon, forms }: TokenSource,
  { words }: { words: string[] },
  periods: TokenSelection[],
  task: TaskOptions = {},
): Promise<BinnedCounts> {
  const wordIndexById = indexLexicon(lexicon, words);
  const wordByForm = lexicon.wordIdByForm.map((id) => wordIndexById[id]);
  const isCapitalized = Uint8Array.from(splitTerminatedLines(forms), (form, index) =>
    Number(wordByForm[index] >= 0 && /^\p{Lu}/u.test(form)),
  );
  const binsWithinCellLimit = Math.floor(MAX_CELLS / (words.length * periods.length));
  const maxBins = Math.max(MIN_DOCUMENTS, Math.min(MAX_BINS_PER_PERIOD, binsWithinCellLimit));
  const binnings = periods.map((selection) => createBinning(selection, maxBins));
  const binStarts = binnings.reduce((starts, { binCount }) => [...starts, starts.at(-1)! + binCount], [0]);
  const totalBinCount = binStarts.at(-1)!;
  const binTokens = new Array<number>(totalBinCount).fill(0);
  const binCounts = new Uint32Array(words.length * totalBinCount);
  const midSentenceCounts = new Float32Array(words.length);
  const capitalizedCounts = new Float32Array(words.length);

  function countChunk(tokens: Int32Array, bin: number): void {
    binTokens[bin] += tokens.length;
    for (let index = 0; index < tokens.length; index++) {
      const form = tokens[index] >> FORM_SHIFT;
      const word = wordByForm[form];
      if (word < 0) continue;
      binCounts[word * totalBinCount + bin]++;
      if (!(tokens[index] & MID_SENTENCE)) continue;
      midSentenceCounts[word]++;
      capitalizedCounts[word] += isCapitalized[form];
    }
  }

  for (const [period, selection] of periods.entries()) {
    let offset = 0;
    for (const { block, ranges } of selection) {
      task.signal?.throwIfAborted();
      const tokens = await blocks.readTokens(block);
      for (const { document, start, end } of ranges) {
        for (let chunkStart = start; chunkStart < end; chunkStart += CHUNK_TOKENS) {
          const chunk = tokens.subarray(chunkStart, Math.min(end, chunkStart + CHUNK_TOKENS));
          countChunk(chunk, binStarts[period] + binnings[period].getBin(document, offset));
          offset += chunk.length;
        }
      }
    }
  }
  const capitalShares = capitalizedCounts.map((count, word) => count / (midSentenceCounts[word] + 1));
  return { words, binStarts, binTokens, binCounts, capitalShares };
}
