import { getYearRange, type Corpus } from '../../../corpus/corpus';
import type { Lexicon } from '../../../corpus/lexicon';
import type { ImportIssue } from '../../../io/import-issue';

const TOP_WORD_COUNT = 20;

/** A summary of an import. Its fields are those of `isogloss inspect --json`. */
export interface CorpusOverview {
  documents: number;
  undated: number;
  tokens: number;
  types: number;
  firstYear: number | null;
  lastYear: number | null;
  topWords: [string, number][];
  files: Corpus['files'];
  skipped: ImportIssue[];
  notes: ImportIssue[];
}

export function countUndated({ documentYears }: Corpus): number {
  return documentYears.filter((year) => year === null).length;
}

export function createCorpusOverview(corpus: Corpus, { words, counts }: Lexicon): CorpusOverview {
  const years = getYearRange(corpus);
  return {
    documents: corpus.documentNames.length,
    undated: countUndated(corpus),
    tokens: corpus.documentStarts.at(-1)!,
    types: words.length,
    firstYear: years?.first ?? null,
    lastYear: years?.last ?? null,
    topWords: words.slice(0, TOP_WORD_COUNT).map((word, id) => [word, counts[id]]),
    files: corpus.files,
    skipped: corpus.skipped,
    notes: corpus.notes,
  };
}
