import { FatalInputError, isInputError } from '../core/errors';
import { createMessage, type Message } from '../core/message';
import { createContentKeyGetter } from '../io/content-keys';
import type { CorpusBuilder } from './corpus-builder';
import { findPathDate } from './readers/dates';
import type { ReadContext } from './readers/read-context';
import { readDocumentBatches } from './readers/read-documents';

/** The error of each file that could not be read, by file index. */
export type FileErrors = Map<number, Message>;

async function readFile(context: ReadContext, builder: CorpusBuilder): Promise<void> {
  const [documentCount, skippedCount] = [builder.documentCount, builder.skipped.length];
  for await (const batch of readDocumentBatches(context)) {
    for (const item of batch) {
      if ('reason' in item) builder.skipped.push(item);
      else await builder.addDocument(item);
    }
  }
  context.report.documents = builder.documentCount - documentCount;
  if (builder.documentCount === documentCount && builder.skipped.length === skippedCount)
    builder.skipped.push({ where: context.file.name, reason: createMessage('corpus.skipped.emptyFile') });
}

/** Two files with equal bytes are duplicates, unless their paths date them and give different dates. */
function isDuplicate(context: ReadContext, original: ReadContext): boolean {
  const date = findPathDate(context.datePath ?? []);
  return !original.isDatedByPath || !date || date === findPathDate(original.datePath!);
}

/**
 * Adds each file to `builder` or to `builder.skipped`, and returns the contexts of the files that were added. A file that
 * fails is recorded in `fileErrors`, and a file that is in `fileErrors` is not read. Returns `undefined` if a file failed
 * after it had added tokens: the caller must then retry with a new builder.
 */
export async function readFiles(
  builder: CorpusBuilder,
  contexts: ReadContext[],
  fileErrors: FileErrors,
  onFileStart: (index: number) => void,
): Promise<ReadContext[] | undefined> {
  const getContentKey = createContentKeyGetter(contexts.map(({ file }) => file));
  const contextsByContent = new Map<string, ReadContext[]>();
  const completed: ReadContext[] = [];
  let hasPartialFile = false;

  /** Returns the reason if the file is skipped. */
  async function tryReadFile(context: ReadContext, index: number): Promise<Message | undefined> {
    const [tokenCount, skippedCount] = [builder.tokenCount, builder.skipped.length];
    try {
      const key = await getContentKey(context.file);
      const identical = contextsByContent.get(key) ?? [];
      const original = context.file.size > 0 && identical.find((other) => isDuplicate(context, other));
      if (original) return createMessage('corpus.skipped.duplicate', { original: original.file.name });
      await readFile(context, builder);
      contextsByContent.set(key, [...identical, context]);
      completed.push(context);
      return undefined;
    } catch (error) {
      if (!isInputError(error) || error instanceof FatalInputError) throw error;
      fileErrors.set(index, error.detail);
      hasPartialFile ||= builder.tokenCount > tokenCount;
      builder.skipped.length = skippedCount;
      return error.detail;
    }
  }

  for (const [index, context] of contexts.entries()) {
    onFileStart(index);
    const reason = fileErrors.get(index) ?? (await tryReadFile(context, index));
    if (reason) builder.skipped.push({ where: context.file.name, reason });
  }
  return hasPartialFile ? undefined : completed;
}
