import { InputError } from '../core/errors';
import { range } from '../numeric/statistics';
import type { Corpus } from './corpus';
import { formatPeriod, resolvePeriods, type Period } from './periods';
import { selectDocuments, type TokenSelection } from './selection';

export interface DocumentGroup {
  label: string;
  /** Document indices, in ascending order. */
  documents: number[];
  selection: TokenSelection;
}

/** Disjoint groups of a corpus's documents. A document may be in no group. */
export interface Partition<Group extends DocumentGroup = DocumentGroup> {
  /** Whether `groups` is a time series. Only change-point analysis requires that. */
  isOrdered: boolean;
  groups: Group[];
}

export interface PartitionOptions {
  /** A document is included only if, for every filter, its value in the metadata `column` is one of `values`. */
  filters?: { column: string; values: string[] }[];
  /** The maximum number of tokens taken from the start of each document. */
  cap?: number | null;
}

/** Returns the indices of the documents that pass `filters`. No document passes a filter on an unknown column. */
export function filterDocuments(corpus: Corpus, { filters = [] }: PartitionOptions): number[] {
  const predicates = filters.map(({ column: name, values }) => {
    const column = corpus.metadata.find((candidate) => candidate.name === name);
    const allowedValues = new Set(values);
    return (document: number): boolean =>
      !!column && allowedValues.has(column.values[column.valueOfDocument[document]]);
  });
  return range(corpus.documentYears.length).filter((document) => predicates.every((passes) => passes(document)));
}

/** Returns one group for each of `labels`. `getGroupIndex` returns -1 for a document that is in none. */
function createGroups(
  corpus: Corpus,
  labels: string[],
  getGroupIndex: (document: number) => number,
  options: PartitionOptions,
): DocumentGroup[] {
  const members = labels.map((): number[] => []);
  for (const document of filterDocuments(corpus, options)) members[getGroupIndex(document)]?.push(document);
  return members.map((documents, index) => ({
    label: labels[index],
    documents,
    selection: selectDocuments(corpus, documents, options.cap ?? Infinity),
  }));
}

function findPeriodIndex(periods: Period[], year: number | null): number {
  return year === null ? -1 : periods.findIndex(({ from, to }) => from <= year && year <= to);
}

/**
 * Returns one group, possibly empty, for each of `periods`, which must be disjoint and in ascending order. The default is
 * one period for each year that has documents. Undated documents are in no group.
 */
export function partitionByPeriod(
  corpus: Corpus,
  periods: Period[] = resolvePeriods({ years: 1 }, corpus.documentYears),
  options: PartitionOptions = {},
): Partition<DocumentGroup & Period> {
  const getGroupIndex = (document: number): number => findPeriodIndex(periods, corpus.documentYears[document]);
  const groups = createGroups(corpus, periods.map(formatPeriod), getGroupIndex, options);
  return {
    isOrdered: true,
    groups: groups.map((group, index) => ({ ...group, from: periods[index].from, to: periods[index].to })),
  };
}

/** Returns one group for each non-empty value of the metadata column `columnName`, in order of first occurrence. */
export function partitionByMetadata(corpus: Corpus, columnName: string, options: PartitionOptions = {}): Partition {
  const column = corpus.metadata.find(({ name }) => name === columnName);
  if (!column) {
    const columns = corpus.metadata.map(({ name }) => name).join(', ') || '–';
    throw new InputError('corpus.unknownMetadataColumn', { column: columnName, columns });
  }
  const groups = createGroups(corpus, column.values, (document) => column.valueOfDocument[document], options);
  return { isOrdered: false, groups: groups.filter(({ label, documents }) => label && documents.length > 0) };
}

/** Selects the documents that are in any of `periods`: the union of the groups of `partitionByPeriod`, in corpus order. */
export function selectPeriods(corpus: Corpus, periods: Period[], options: PartitionOptions = {}): TokenSelection {
  const documents = filterDocuments(corpus, options).filter(
    (document) => findPeriodIndex(periods, corpus.documentYears[document]) >= 0,
  );
  return selectDocuments(corpus, documents, options.cap ?? Infinity);
}
