import { FatalInputError } from '../../core/errors';
import type { Message } from '../../core/message';
import type { ImportIssue } from '../../io/import-issue';
import type { InputFile } from '../../io/input-file';

/** Overrides for reading one file. An absent option is detected from the file. */
export interface ReadOptions {
  /** A WHATWG encoding label. */
  encoding?: string;
  /** Whether a table's first row holds the column names. */
  header?: boolean;
  textColumn?: string;
  /** The empty string selects the year in the file's path. */
  dateColumn?: string;
  metadataColumns?: string[];
  /** The first year of the 100-year range in which two-digit years lie. */
  centuryFrom?: number;
  /** The tiers to read from an ELAN or TextGrid file. */
  tiers?: string[];
}

export type FormatName =
  | ('text' | 'csv' | 'xlsx' | 'json' | 'jsonl' | 'xml' | 'html' | 'pdf' | 'docx')
  | ('wikiextractor' | 'conllu' | 'elan' | 'textgrid');

/** Returns whether any field of `format` may hold the text, so that it has to be detected or specified. */
export function isTableFormat(format: FormatName): boolean {
  return ['csv', 'xlsx', 'json', 'jsonl'].includes(format);
}

/** The options that were in effect for one file. It is stored, and is part of the JSON output. */
export interface FileReport extends Omit<ReadOptions, 'centuryFrom'> {
  name: string;
  format?: FormatName;
  columns?: string[];
  allTiers?: string[];
  /** The number of documents that were imported. */
  documents: number;
}

/** A file can be read only if `option` is given. It stops the import, since skipping the file would hide that. */
export class AmbiguousInputError extends FatalInputError {
  constructor(
    { code, params }: Message,
    readonly option: 'centuryFrom' | 'dateColumn',
  ) {
    super(code, params);
  }
}

/** The state of one pass over one file: its options, and what the readers detect. */
export class ReadContext {
  readonly report: FileReport;
  /** Warnings about input that was read. */
  readonly notes: ImportIssue[] = [];
  /** Whether any document took its year from `datePath`. */
  isDatedByPath = false;

  /** `datePath` holds the path segments that may give a year, outermost first. Without it, no dates are read. */
  constructor(
    readonly file: InputFile,
    readonly options: ReadOptions = {},
    readonly datePath?: string[],
  ) {
    this.report = { name: file.name, documents: 0 };
  }
}
