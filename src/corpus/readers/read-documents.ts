import { InputError } from '../../core/errors';
import { createMessage } from '../../core/message';
import { readCsvBatches } from '../../io/csv';
import type { ImportIssue } from '../../io/import-issue';
import { getExtension, withEncoding, type InputFile } from '../../io/input-file';
import { peekItems } from '../../io/peek';
import { joinText, openTextStream, type TextStream } from '../../io/text';
import { readSheets } from '../../io/workbook';
import { detectTextFormat, getFormatByExtension, MEDIA_EXTENSION, UNSUPPORTED_EXTENSION } from './detect-format';
import type { Document, DocumentBatches, RecordBatches } from './document';
import { readConlluRecords } from './formats/conllu';
import { readJsonLinesRecords, readJsonRecords } from './formats/json';
import { hasTextColumn, readTableRecords } from './formats/table';
import { readTextGridTiers } from './formats/textgrid';
import { createTierRecords } from './formats/tiers';
import { ReadContext, type FormatName, type ReadOptions } from './read-context';
import { convertRecords } from './records';
import { createYearResolver } from './year-resolver';

async function* toAsyncIterable<Item>(item: Item): AsyncGenerator<Item> {
  yield item;
}

/** The readers of text-based formats. One that depends on a library is loaded on first use. */
const TEXT_READERS: Partial<Record<FormatName, (text: TextStream, context: ReadContext) => Promise<RecordBatches>>> = {
  csv: async (text, context) => readTableRecords(text.name, readCsvBatches(text), context),
  json: async (text) => readJsonRecords(text),
  jsonl: async (text) => readJsonLinesRecords(text),
  xml: async (text) => (await import('./formats/xml')).readXmlRecords(text),
  html: async (text) =>
    toAsyncIterable([(await import('./formats/html')).parseHtmlRecord(text.name, await joinText(text))]),
  wikiextractor: async (text) => (await import('./formats/wikiextractor')).readWikiRecords(text),
  conllu: async (text) => readConlluRecords(text),
  elan: async (text, context) =>
    toAsyncIterable(createTierRecords(await (await import('./formats/elan')).readElanTiers(text), context)),
  textgrid: async (text, context) => toAsyncIterable(createTierRecords(await readTextGridTiers(text), context)),
};

/** Returns whether the chunks in `head` suffice to detect the format. JSON Lines shows only in its second line. */
function isHeadSufficient(extension: string, head: string[]): boolean {
  if (head.length === 0) return false;
  const isOneLine = extension === 'json' && head[0].startsWith('{') && head.length < 100;
  return !isOneLine || head.slice(-2).some((chunk) => /\n./.test(chunk));
}

async function* readTextDocuments(context: ReadContext, extension: string): DocumentBatches {
  const { file, options, report } = context;
  report.encoding = 'utf-8';
  const { name, chunks } = openTextStream(withEncoding(file, options.encoding), (label) => (report.encoding = label));
  const { head, all } = await peekItems(chunks, (head) => isHeadSufficient(extension, head));
  if (head.length === 0) return;
  const format = (report.format = detectTextFormat(extension, head.join('')));
  const readRecords = TEXT_READERS[format];
  if (!readRecords) return yield [{ name, year: createYearResolver(context)('', name), metadata: [], text: all }];
  yield* convertRecords(await readRecords({ name, chunks: all }, context), context);
}

async function* readWorkbookDocuments(context: ReadContext): DocumentBatches {
  const sheets = await readSheets(context.file);
  const file = context.file.name;
  // If some sheets name a text column, the others are assumed to be notes or summaries.
  const textSheets = sheets.filter(({ rows }) => hasTextColumn(rows, context));
  for (const sheet of sheets) {
    const where = sheets.length > 1 ? createMessage('corpus.sheet', { file, sheet: sheet.name }) : file;
    if (textSheets.length > 0 && !textSheets.includes(sheet))
      yield [{ where, reason: createMessage('corpus.skipped.noTextColumn') }];
    else yield* convertRecords(readTableRecords(where, toAsyncIterable(sheet.rows), context), context);
  }
}

/** Yields the documents and skipped records of `context.file`, and fills in `context.report` and `context.notes`. */
export async function* readDocumentBatches(context: ReadContext): DocumentBatches {
  const { file, report } = context;
  const extension = getExtension(file);
  if (UNSUPPORTED_EXTENSION.test(extension)) throw new InputError('corpus.unsupported', { file: file.name, extension });
  if (MEDIA_EXTENSION.test(extension)) throw new InputError('files.binary', { file: file.name });
  const format = (report.format = getFormatByExtension(extension));
  if (format === 'xlsx') return yield* readWorkbookDocuments(context);
  if (format !== 'pdf' && format !== 'docx') return yield* readTextDocuments(context, extension);
  const record =
    format === 'pdf'
      ? await (await import('./formats/pdf')).readPdfRecord(context)
      : await (await import('./formats/docx')).readDocxRecord(file);
  yield* convertRecords(toAsyncIterable([record]), context);
}

/** Yields the documents and skipped records of `file`, without dates. */
export async function* readDocuments(file: InputFile, options?: ReadOptions): AsyncGenerator<Document | ImportIssue> {
  for await (const batch of readDocumentBatches(new ReadContext(file, options))) yield* batch;
}
