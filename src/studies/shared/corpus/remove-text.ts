import { InputError } from '../../../core/errors';
import { createMessage } from '../../../core/message';
import { splitTerminatedLines, type Corpus, type MetadataColumn } from '../../../corpus/corpus';
import { findColumnName } from '../../../corpus/readers/column-names';
import { splitWords } from '../../../corpus/tokenizer/tokenize';
import type { ImportIssue } from '../../../io/import-issue';
import { range } from '../../../numeric/statistics';
import type { MetadataSummary } from '../../../pipeline/study';

const MAX_LABEL_WORDS = 3;
/** In UTF-8, so that it also bounds scripts that are written without spaces. */
const MAX_LABEL_BYTES = 30;
const EXAMPLE_COUNT = 3;
/** The string parameters of an issue's reason that are exported. `column` is the text column, or a name that the user gave. */
const TEXT_FREE_PARAMS = ['file', 'original', 'format', 'extension', 'encoding', 'column'];

/** A categorical column has only short labels, and at least two documents per label on average. */
function isCategorical({ values, valueOfDocument }: MetadataColumn): boolean {
  const labels = values.filter(Boolean);
  const labelledDocuments = valueOfDocument.filter((index) => values[index]).length;
  const encoder = new TextEncoder();
  return (
    2 * labels.length <= labelledDocuments &&
    labels.every(
      (label) => encoder.encode(label).length <= MAX_LABEL_BYTES && splitWords(label).length <= MAX_LABEL_WORDS,
    )
  );
}

export function summarizeMetadata({ metadata }: Corpus): MetadataSummary[] {
  return metadata.map((column) => ({
    name: column.name,
    examples: column.values
      .filter(Boolean)
      .sort((a, b) => b.length - a.length)
      .slice(0, EXAMPLE_COUNT),
    isCategorical: isCategorical(column),
  }));
}

/** Returns the corpus's spelling of each of `names`, or its categorical columns if `names` is undefined. */
export function selectMetadataColumns({ metadata }: Corpus, names?: string[]): string[] {
  if (!names) return metadata.filter(isCategorical).map(({ name }) => name);
  const available = metadata.map(({ name }) => name);
  return names.map((column) => {
    const name = findColumnName(available, column);
    if (name !== undefined) return name;
    throw new InputError('corpus.unknownMetadataColumn', { column, columns: available.join(', ') || '–' });
  });
}

/** Replaces the parameters of the reason that may quote a file. A sentence from format version 1 is replaced whole. */
function redactIssue({ where, reason }: ImportIssue): ImportIssue {
  if (typeof reason === 'string') return { where, reason: createMessage('corpus.skipped.reasonOmitted') };
  const params = Object.entries(reason.params ?? {}).map(([name, value]) => [
    name,
    typeof value === 'number' || TEXT_FREE_PARAMS.includes(name) ? value : '…',
  ]);
  return { where, reason: reason.params ? { code: reason.code, params: Object.fromEntries(params) } : reason };
}

/** Copies the fields that hold no text one by one, so that a new field must be declared here to be exported. */
export function removeCorpusText(corpus: Corpus, metadataColumns = selectMetadataColumns(corpus)): Corpus {
  const forms = splitTerminatedLines(corpus.forms);
  const order = range(forms.length).sort((a, b) => (forms[a] < forms[b] ? -1 : 1));
  return {
    key: corpus.key,
    blockKeys: [],
    forms: order.map((form) => `${forms[form]}\n`).join(''),
    formCounts: Int32Array.from(order, (form) => corpus.formCounts[form]),
    blockStarts: corpus.blockStarts,
    documentStarts: corpus.documentStarts,
    documentNames: corpus.documentNames,
    documentNumbers: corpus.documentNumbers,
    documentYears: corpus.documentYears,
    metadata: corpus.metadata.filter(({ name }) => metadataColumns.includes(name)),
    // The other column names are left out, since a first row of data can be mistaken for a header.
    files: corpus.files.map(({ name, format, encoding, documents, textColumn, dateColumn, tiers }) => ({
      name,
      format,
      encoding,
      documents,
      textColumn,
      dateColumn,
      tiers,
    })),
    skipped: corpus.skipped.map(redactIssue),
    notes: corpus.notes.map(redactIssue),
    detectedLanguage: corpus.detectedLanguage,
  };
}
