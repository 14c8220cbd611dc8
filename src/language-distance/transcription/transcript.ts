import { range } from '../../numeric/statistics';
import { LINE_END, type TokenizedText } from './tokenization';
import {
  createTranscriber,
  joinTranscriptions,
  tokenizeText,
  type Alphabet,
  type Transcriber,
  type TranscriptionEdits,
} from './transcriber';

/** A text with each distinct word transcribed. `tokens` omits the words whose transcription is empty. */
export interface Transcript extends TokenizedText {
  transcriber: Transcriber;
  /** By word id. */
  transcriptions: string[];
  /** The length of the transcribed text, including one separator after each word. */
  symbolCount: number;
}

/** A half-open range of indices into `tokens`. */
export type TokenRange = [start: number, end: number];

export function transcribeTokens(transcriber: Transcriber, tokenized: TokenizedText): Transcript {
  const transcriptions = tokenized.spellings.map((word) => joinTranscriptions(transcriber.transcribeWord(word)));
  const tokens = tokenized.tokens.filter((id) => id === LINE_END || transcriptions[id] !== '');
  const symbolCount = transcriptions.reduce(
    (total, { length }, id) => total + (length && (length + 1) * tokenized.counts[id]),
    0,
  );
  return { ...tokenized, tokens, transcriber, transcriptions, symbolCount };
}

/** Transcribes `text`, which should be in Unicode NFC, into `alphabet`. */
export function transcribeText(text: string, alphabet: Alphabet, edits: TranscriptionEdits = []): Transcript {
  const tokenized = tokenizeText(text, alphabet);
  return transcribeTokens(createTranscriber(tokenized, alphabet, edits), tokenized);
}

/** Partitions the text at word boundaries into passages of about `passageSize` symbols. */
export function splitPassages({ tokens, transcriptions, symbolCount }: Transcript, passageSize: number): TokenRange[] {
  const meanPassageSize = symbolCount / Math.max(1, Math.round(symbolCount / passageSize));
  const passages: TokenRange[] = [];
  let start = 0;
  let symbolOffset = 0;
  tokens.forEach((id, tokenIndex) => {
    if (id === LINE_END) return;
    symbolOffset += transcriptions[id].length + 1;
    if (symbolOffset < symbolCount && symbolOffset < (passages.length + 1) * meanPassageSize) return;
    passages.push([start, tokenIndex + 1]);
    start = tokenIndex + 1;
  });
  return passages;
}

/** Returns at most `maxCount` evenly spaced `items`. */
export function sampleEvenly<Item>(items: Item[], maxCount: number): Item[] {
  if (maxCount >= items.length) return items;
  return range(maxCount).map((i) => items[Math.floor((i * items.length) / maxCount)]);
}

export function listLineRanges({ tokens }: Transcript): TokenRange[] {
  const lines: TokenRange[] = [];
  for (let start = 0, end = 0; end <= tokens.length; end++) {
    if (end < tokens.length && tokens[end] !== LINE_END) continue;
    lines.push([start, end]);
    start = end + 1;
  }
  return lines;
}

export function getWordIds({ tokens }: Transcript, tokenRange: TokenRange): number[] {
  return [...tokens.subarray(...tokenRange)].filter((id) => id !== LINE_END);
}
