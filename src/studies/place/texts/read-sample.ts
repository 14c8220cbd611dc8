import { InputError } from '../../../core/errors';
import type { ReadOptions } from '../../../corpus/readers/read-context';
import { readDocuments } from '../../../corpus/readers/read-documents';
import { describeImportIssue } from '../../../io/import-issue';
import { getBaseName, type InputFile } from '../../../io/input-file';
import {
  countLetters,
  createLetterNormalizer,
  splitLetters,
} from '../../../language-distance/transcription/normalization';
import { computeScriptFractions } from '../../../language-distance/transcription/scripts';
import { LINE_END, tokenizeLetterRuns } from '../../../language-distance/transcription/tokenization';
import { sum } from '../../../numeric/statistics';
import type { Store } from '../../../pipeline/store';
import type { Sample } from '../state';
import { computeTextDigest, storeText } from './text-store';

/** Well above the largest known sample, and below what a tab can hold as one string beside its models. */
const MAX_CHARACTER_COUNT = 30_000_000;
const FINGERPRINT_WORD_COUNT = 2000;

/** Returns the base name of `file` up to its first dot. */
export function getVarietyName(file: InputFile): string {
  return getBaseName(file).split('.')[0].normalize().trim() || getBaseName(file);
}

/** Returns the documents of `file`, in any corpus format, joined by line breaks, and a summary of the skipped parts. */
export async function readSampleText(
  file: InputFile,
  options?: ReadOptions,
): Promise<{ text: string; skipped: Sample['skipped'] }> {
  let text = '';
  let skipped: Sample['skipped'];
  for await (const document of file.size > 0 ? readDocuments(file, options) : []) {
    if (!('text' in document)) {
      skipped = { count: (skipped?.count ?? 0) + 1, first: skipped?.first ?? describeImportIssue(document) };
      continue;
    }
    if (text && !text.endsWith('\n')) text += '\n';
    for await (const chunk of typeof document.text === 'string' ? [document.text] : document.text) {
      text += chunk;
      if (text.length > MAX_CHARACTER_COUNT) {
        throw new InputError('place.errors.tooLong', { file: file.name, max: MAX_CHARACTER_COUNT });
      }
    }
  }
  return { text, skipped };
}

/** Stores `rawText` in Unicode NFC, and returns its sample, which has no coordinates and no edits. */
export async function storeSample(store: Store, name: string, rawText: string): Promise<Sample> {
  const text = rawText.normalize().trimEnd();
  const textKey = await storeText(store, text);

  const tokenized = tokenizeLetterRuns(text);
  const normalizeLetters = createLetterNormalizer(tokenized);
  const letterCounts = countLetters(tokenized, normalizeLetters);
  const wordIds = tokenized.tokens.filter((id) => id !== LINE_END);
  const firstWords = Array.from(wordIds.subarray(0, FINGERPRINT_WORD_COUNT), (id) =>
    normalizeLetters(splitLetters(tokenized.spellings[id])).join(''),
  );
  return {
    name,
    textKey,
    letters: sum(Array.from(letterCounts, ([letter, count]) => (/\p{L}/u.test(letter) ? count : 0))),
    words: wordIds.length,
    lines: tokenized.tokens.length - wordIds.length + 1,
    scripts: computeScriptFractions(letterCounts),
    fingerprint: computeTextDigest(`${wordIds.length} ${firstWords.join(' ')}`),
    edits: {},
  };
}
