import { formatMessage, t } from '..';
import { describeColumn } from '../../corpus/readers/column-names';
import { isTableFormat } from '../../corpus/readers/read-context';
import type { ImportIssue } from '../../io/import-issue';
import type { Table } from '../../io/table';
import type { CorpusOverview } from '../../studies/shared/corpus/overview';

/** Returns `issue` in the interface language, as the JSON output has it. */
export function translateImportIssue({ where, reason }: ImportIssue): { where: string; reason: string } {
  return { where: formatMessage(where), reason: formatMessage(reason) };
}

export function createTopWordsTable({ topWords }: CorpusOverview): Table {
  return { columns: [{ label: t('corpus.word') }, { label: t('corpus.count'), decimals: 0 }], rows: topWords };
}

/** A reason that starts with the file name gets a pronoun instead, since the first column has that name. */
function createIssueTable(label: string, issues: ImportIssue[]): Table {
  return {
    columns: [{ label }, { label: t('corpus.reason') }],
    rows: issues
      .map(translateImportIssue)
      .map(({ where, reason }) => [
        where,
        reason.startsWith(`${where} `) ? t('corpus.withPronoun', { rest: reason.slice(where.length + 1) }) : reason,
      ]),
  };
}

export function createSkippedTable({ skipped }: Pick<CorpusOverview, 'skipped'>): Table {
  return createIssueTable(t('corpus.skippedHeading'), skipped);
}

export function createNotesTable({ notes }: Pick<CorpusOverview, 'notes'>): Table {
  return createIssueTable(t('corpus.notesHeading'), notes);
}

export function createFilesTable({ files }: Pick<CorpusOverview, 'files'>): Table {
  const labels = (['file', 'format', 'encoding', 'textFrom', 'dateFrom'] as const).map((key) => t(`corpus.${key}`));
  const formatColumn = (name: string | undefined): string | null => (name ? formatMessage(describeColumn(name)) : null);
  return {
    columns: [...labels.map((label) => ({ label })), { label: t('corpus.documents'), decimals: 0 }],
    rows: files.map((file) => [
      file.name,
      file.format ? t(`corpus.formats.${file.format}`) : null,
      file.encoding ?? null,
      file.tiers?.join(', ') ?? (file.format && isTableFormat(file.format) ? formatColumn(file.textColumn) : null),
      formatColumn(file.dateColumn) ?? t('corpus.fileName'),
      file.documents,
    ]),
  };
}
