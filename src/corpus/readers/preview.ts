import { isInputError } from '../../core/errors';
import type { DisplayText, Message } from '../../core/message';
import { describeImportIssue } from '../../io/import-issue';
import type { Document } from './document';
import { AmbiguousInputError, ReadContext, type FileReport } from './read-context';
import { readDocumentBatches } from './read-documents';

const MAX_DOCUMENTS = 5;
const MAX_ISSUES = 5;
const MAX_CHARACTERS = 1200;

export interface FilePreview {
  report: FileReport;
  /** The first documents, with excerpts of their text. */
  documents: (Document & { text: string })[];
  /** The reason why the file cannot be read with the current options. */
  error?: Message;
  /** The option that would resolve `error`, if the file is ambiguous. */
  requiredOption?: AmbiguousInputError['option'];
  /** The first skipped records and warnings. */
  issues: DisplayText[];
}

/** Returns `length` characters of the first chunk, including its first non-ASCII one, which reveals a wrong encoding. */
async function readExcerpt(text: Document['text'], length: number): Promise<string> {
  for await (const chunk of typeof text === 'string' ? [text] : text) {
    const nonAsciiIndex = chunk.search(/[^\0-~]/);
    const start = nonAsciiIndex < length ? 0 : nonAsciiIndex - 100;
    return (start > 0 ? '…' : '') + chunk.slice(start, start + length) + (chunk.length > start + length ? '…' : '');
  }
  return '';
}

/** Reads the first documents of a file with the same readers as an import. An `InputError` is returned as `error`. */
export async function createFilePreview(context: ReadContext): Promise<FilePreview> {
  const preview: FilePreview = { report: context.report, documents: [], issues: [] };
  try {
    for await (const batch of readDocumentBatches(context)) {
      const documents = batch.filter((item) => 'text' in item).slice(0, MAX_DOCUMENTS - preview.documents.length);
      for (const document of documents) {
        preview.documents.push({
          ...document,
          text: await readExcerpt(document.text, MAX_CHARACTERS / documents.length),
        });
      }
      const issues = [...batch.filter((item) => 'reason' in item), ...context.notes.splice(0)];
      preview.issues.push(...issues.slice(0, MAX_ISSUES - preview.issues.length).map(describeImportIssue));
      if (preview.documents.length === MAX_DOCUMENTS) break;
    }
    return preview;
  } catch (error) {
    if (!isInputError(error)) throw error;
    if (!(error instanceof AmbiguousInputError)) return { ...preview, error: error.detail };
    // Only dates can be ambiguous, so a pass without dates yields the rows in question.
    const { documents } = await createFilePreview(new ReadContext(context.file, context.options));
    return { ...preview, documents, error: error.detail, requiredOption: error.option };
  }
}
