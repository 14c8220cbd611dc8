import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { InvalidArgumentError, type Command } from 'commander';
import type { ImportOptions } from '../corpus/readers/list-files';
import type { ReadOptions } from '../corpus/readers/read-context';
import { t } from '../i18n';
import { describeImportIssue, type ImportIssue } from '../io/import-issue';
import { appendValue, createIntegerParser } from './options';

export interface ReadFlags extends Omit<ReadOptions, 'metadataColumns' | 'tiers'> {
  metadataColumn?: string[];
  tier?: string[];
  undated?: boolean;
}

export function parseEncodingLabel(text: string): string {
  const label = normalizeEncoding(text);
  if (!label || label === 'replacement') throw new InvalidArgumentError(t('files.invalidEncoding'));
  return label;
}

/** Adds the options that override detection. With `dates`, it includes those for dates and metadata. */
export function addReadOptions(command: Command, { dates }: { dates: boolean }): Command {
  command
    .option('--encoding <name>', t('corpus.options.encoding'), parseEncodingLabel)
    .option('--header', t('corpus.options.header'))
    .option('--no-header', t('corpus.options.noHeader'))
    .option('--text-column <name>', t('corpus.options.textColumn'))
    .option('--tier <name>', t('corpus.options.tier'), appendValue);
  if (!dates) return command;
  return command
    .option('--date-column <name>', t('corpus.options.dateColumn'))
    .option('--metadata-column <name>', t('corpus.options.metadataColumn'), appendValue)
    .option('--century-from <year>', t('corpus.options.centuryFrom'), createIntegerParser(0, 2100));
}

export function toImportOptions(options: ReadFlags): ImportOptions {
  const { encoding, header, textColumn, dateColumn, centuryFrom, metadataColumn, tier, undated } = options;
  const all = { encoding, header, textColumn, dateColumn, centuryFrom, metadataColumns: metadataColumn, tiers: tier };
  return { all, undated };
}

/** Prints a one-line summary of the skipped input and the warnings, if there are any, to standard error. */
export function printImportIssues({ skipped, notes }: { skipped: ImportIssue[]; notes: ImportIssue[] }): void {
  const first = skipped[0] ?? notes[0];
  if (!first) return;
  console.error(
    t('corpus.issueSummary', { skipped: skipped.length, notes: notes.length, first: describeImportIssue(first) }),
  );
}
