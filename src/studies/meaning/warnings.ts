// The `notes` that an entry gets on import.
import { createMessage, type DisplayText } from '../../core/message';
import type { Corpus } from '../../corpus/corpus';
import type { VectorFile } from '../../embedding/vector-files/vector-file';
import { describeImportIssue } from '../../io/import-issue';

const MAX_LISTED_SKIPS = 5;

/** Returns the notes of a model that was read with the limit `maxWords`. */
export function listModelNotes({ partial, notes }: VectorFile, maxWords: number): DisplayText[] {
  return partial ? [createMessage('meaning.modelFile.partial', { maxWords }), ...notes] : notes;
}

export function listWordListNotes(duplicateCount: number): DisplayText[] {
  return duplicateCount > 0 ? [createMessage('meaning.wordList.duplicates', { count: duplicateCount })] : [];
}

/** Returns the token count and `language` of a counted corpus, followed by the inputs that were skipped. */
export function listCorpusNotes({ documentStarts, skipped }: Corpus, language: string): DisplayText[] {
  const unlistedCount = skipped.length - MAX_LISTED_SKIPS;
  return [
    createMessage('meaning.wordCounts.summary', { tokenCount: documentStarts.at(-1)!, language }),
    ...skipped.slice(0, MAX_LISTED_SKIPS).map(describeImportIssue),
    ...(unlistedCount > 0 ? [createMessage('meaning.wordCounts.moreSkipped', { unlistedCount })] : []),
  ];
}
