import type { DisplayText } from '../core/message';
import type { ImportIssue } from '../io/import-issue';
import type { FileReport } from './readers/read-context';

export interface MetadataColumn {
  name: string;
  /** The distinct values. The first is the empty string. */
  values: string[];
  /** For each document, an index into `values`. */
  valueOfDocument: Int32Array;
}

/** The stored index of an imported corpus. Its text and tokens are stored separately, in blocks. */
export interface Corpus {
  key: string;
  /** Empty if the corpus was exported without texts. `forms` is then sorted, and no tokens refer to it. */
  blockKeys: string[];
  /**
   * Every distinct word as written, so that the spelling can change without a new import. Each ends in a line feed: one
   * string is stored and loaded many times faster than an array of millions.
   */
  forms: string;
  formCounts: Int32Array;
  /** The number of tokens before each block, followed by the total. */
  blockStarts: number[];
  /** The number of tokens before each document, followed by the total. */
  documentStarts: number[];
  /** The rows of one file share one message, which lacks the row number. Use `getDocumentName`. */
  documentNames: DisplayText[];
  /** Each document's row, line or item number, or 0 if it has none. Absent in format version 1. */
  documentNumbers?: Int32Array;
  documentYears: (number | null)[];
  metadata: MetadataColumn[];
  files: FileReport[];
  skipped: ImportIssue[];
  /** Warnings about input that was read, such as an invalid date. */
  notes: ImportIssue[];
  detectedLanguage: string;
}

/** A token is `formId << FORM_SHIFT`, with the two flags below in its low bits. */
export const FORM_SHIFT = 2;
export const STARTS_LINE = 1;
/** Only a space separates the token from the previous one, so a capital letter does not indicate a new sentence. */
export const MID_SENTENCE = 2;

/** Reads a corpus's blocks by index. Token `i` of a block is word `i` of its text. */
export interface BlockReader {
  readTokens(block: number): Promise<Int32Array>;
  /** Returns UTF-8. */
  readText(block: number): Promise<Uint8Array>;
}

/** Splits `text`, in which every line ends in a line feed, as in `Corpus.forms`. */
export function splitTerminatedLines(text: string): string[] {
  const lines = text.split('\n');
  lines.pop();
  return lines;
}

/** Returns the source of the document at `index`: its file, and its row, line or tier if the file has several. */
export function getDocumentName({ documentNames, documentNumbers }: Corpus, index: number): DisplayText {
  const [name, number] = [documentNames[index], documentNumbers?.[index]];
  return typeof name === 'string' || !number ? name : { ...name, params: { ...name.params, number } };
}

/** Returns the earliest and latest year, or `undefined` if no document is dated. */
export function getYearRange({ documentYears }: Corpus): { first: number; last: number } | undefined {
  const years = [...new Set(documentYears)].filter((year) => year !== null);
  return years.length > 0 ? { first: Math.min(...years), last: Math.max(...years) } : undefined;
}

/** Returns the largest index `i` with `starts[i] <= position`, by binary search. `starts` is in ascending order. */
export function findIntervalIndex(starts: number[], position: number): number {
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle] <= position) low = middle;
    else high = middle - 1;
  }
  return low;
}
