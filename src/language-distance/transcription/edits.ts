import { parseGraphemeKey } from './contexts';
import { foldLetters } from './normalization';
import { createTranscriber, type Alphabet, type TranscriptionEdits } from './transcriber';
import type { Transcript } from './transcript';

/** Returns the union of the edits. For a key in both, `overrides` takes precedence. */
export function mergeEdits(base: TranscriptionEdits, overrides: TranscriptionEdits): TranscriptionEdits {
  return [...new Map([...base, ...overrides])];
}

/** Returns whether some key has different transcriptions in `first` and `second`. */
export function hasEditConflict(first: TranscriptionEdits, second: TranscriptionEdits): boolean {
  const transcriptions = new Map(first);
  return second.some(([key, transcription]) => (transcriptions.get(key) ?? transcription) !== transcription);
}

/**
 * Returns the grapheme key for `letters`, which are spelled as in `transcript`, or `undefined` if an edit with that
 * key, added to `edits`, would apply to no word.
 */
export function findGraphemeKey(
  transcript: Transcript,
  alphabet: Alphabet,
  edits: TranscriptionEdits,
  letters: string,
): string | undefined {
  const composed = letters.normalize();
  // The transcriber also normalises dotless I, homoglyphs from another script, and tie bars.
  const graphemeKeys = transcript.transcriber.transcribeWord(composed).map(({ key }) => parseGraphemeKey(key)[0]);
  const candidates = alphabet === 'iso9' ? [composed] : [graphemeKeys.join(''), foldLetters(composed)];
  return candidates.filter(Boolean).find((candidate) => {
    const transcriber = createTranscriber(transcript, alphabet, [...edits, [candidate, '']]);
    return transcript.spellings.some((word) => transcriber.transcribeWord(word).some(({ key }) => key === candidate));
  });
}
