import { BoundedQueue } from '../../../core/concurrency';
import { InputError } from '../../../core/errors';
import { createMessage, hasCode, type MessageCode } from '../../../core/message';
import type { TaskOptions } from '../../../core/task';
import type { Corpus } from '../../../corpus/corpus';
import { CorpusBuilder } from '../../../corpus/corpus-builder';
import { readFiles, type FileErrors } from '../../../corpus/read-files';
import { listFiles, type ImportOptions } from '../../../corpus/readers/list-files';
import { describeImportIssue, type ImportIssue } from '../../../io/import-issue';
import { describeFiles, type InputFile } from '../../../io/input-file';
import { createKey } from '../../../pipeline/artifact';
import type { Store } from '../../../pipeline/store';
import { createImportProgress } from './import-progress';

/** Bounds the memory of blocks that have been built but not yet stored. */
const MAX_PENDING_WRITES = 16;
const MAX_REPORTED_FAILURES = 3;
/** Skip reasons that do not indicate a read error. */
const EMPTY_INPUT_CODES: MessageCode[] = ['corpus.skipped.noWords', 'corpus.skipped.emptyFile', 'files.systemFile'];

function createEmptyCorpusError(files: InputFile[], skipped: ImportIssue[]): InputError {
  const failures = skipped.filter(({ reason }) => !EMPTY_INPUT_CODES.some((code) => hasCode(reason, code)));
  if (failures.length === 0) return new InputError('corpus.empty', { files: describeFiles(files) });
  const reasons = failures
    .slice(0, MAX_REPORTED_FAILURES)
    .map(describeImportIssue)
    .reduce((previous, next) => createMessage('corpus.sentences', { previous, next }));
  return new InputError('corpus.nothingRead', { reasons });
}

async function buildCorpus(
  store: Store,
  writes: BoundedQueue,
  files: InputFile[],
  options: ImportOptions,
  task: TaskOptions,
): Promise<Omit<Corpus, 'key'>> {
  const listing = await listFiles(files);
  const progress = createImportProgress(listing.files, task);
  const fileErrors: FileErrors = new Map();
  // A file is imported completely or not at all. If one fails after giving tokens, the import restarts without it.
  for (;;) {
    const blockKeys: string[] = [];
    const builder: CorpusBuilder = new CorpusBuilder(async ({ tokens, text, checksum }) => {
      const key = createKey('block', checksum);
      blockKeys.push(key);
      await writes.add(() => store.put(`${key}/tokens`, tokens));
      await writes.add(() => store.put(`${key}/text`, text));
      progress.reportTokenCount(builder.tokenCount);
    });
    const contexts = await readFiles(
      builder,
      progress.files.map((file) => listing.createContext(file, options)),
      fileErrors,
      (index) => progress.startFile(index, builder.tokenCount),
    );
    if (!contexts) continue;
    const skipped = listing.skipped.concat(builder.skipped);
    if (builder.tokenCount === 0) throw createEmptyCorpusError(files, skipped);
    return {
      ...(await builder.finish()),
      blockKeys,
      files: contexts.map(({ report }) => report),
      skipped,
      notes: contexts.flatMap(({ notes }) => notes),
    };
  }
}

function getCorpusKey({ blockKeys, documentStarts, documentYears, metadata }: Omit<Corpus, 'key'>): string {
  const columns = metadata.map(({ name, values, valueOfDocument }) => [name, values.join(), valueOfDocument.join()]);
  return createKey('corpus', [blockKeys, documentStarts.join(), documentYears.join(), columns]);
}

/**
 * Tokenizes `files` into `store`, and returns the stored index. Its `key` is a hash of the contents. A failed or aborted
 * import leaves `store` unchanged.
 */
export async function importCorpus(
  store: Store,
  files: InputFile[],
  options: ImportOptions = {},
  task: TaskOptions = {},
): Promise<Corpus> {
  const retainedKeys = new Set(await store.keys());
  const writes = new BoundedQueue(MAX_PENDING_WRITES);
  try {
    const index = await buildCorpus(store, writes, files, options, task);
    await writes.drain();
    const corpus = { ...index, key: getCorpusKey(index) };
    await store.put(corpus.key, corpus);
    for (const key of corpus.blockKeys) retainedKeys.add(`${key}/tokens`).add(`${key}/text`);
    return corpus;
  } finally {
    // The cleanup must see the blocks that were still being written.
    await writes.waitUntilIdle();
    for (const key of await store.keys())
      if (key.startsWith('block/') && !retainedKeys.has(key)) await store.delete(key);
  }
}
