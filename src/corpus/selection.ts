import { findIntervalIndex, type Corpus } from './corpus';

/** The tokens of one document within one block: indices from `start` up to but excluding `end`. */
export interface DocumentRange {
  document: number;
  start: number;
  end: number;
}

/** Token ranges in corpus order, grouped by the index of the block that holds them. */
export type TokenSelection = { block: number; ranges: DocumentRange[] }[];

/** Selects the first `maxTokens` tokens of each of `documents`, which are indices in ascending order. By default, all. */
export function selectDocuments(
  { documentStarts, blockStarts, documentYears }: Corpus,
  documents: Iterable<number> = documentYears.keys(),
  maxTokens = Infinity,
): TokenSelection {
  const selection: TokenSelection = [];
  for (const document of documents) {
    const documentStart = documentStarts[document];
    const documentEnd = Math.min(documentStarts[document + 1], documentStart + maxTokens);
    for (let block = findIntervalIndex(blockStarts, documentStart); blockStarts[block] < documentEnd; block++) {
      if (selection.at(-1)?.block !== block) selection.push({ block, ranges: [] });
      const offset = blockStarts[block];
      const start = Math.max(documentStart, offset) - offset;
      const end = Math.min(documentEnd, blockStarts[block + 1]) - offset;
      selection.at(-1)!.ranges.push({ document, start, end });
    }
  }
  return selection;
}
