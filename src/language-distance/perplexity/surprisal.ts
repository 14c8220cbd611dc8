import { range, sum } from '../../numeric/statistics';
import { getWordIds, type TokenRange, type Transcript } from '../transcription/transcript';
import { computeSegmentSurprisals } from './ngram/cpu';
import type { NgramModel } from './ngram/kernels';
import type { SymbolTable } from './ngram/symbol-table';

export interface GraphemeSurprisal {
  spelling: string;
  transcription: string;
  /** The mean surprisal of the symbols of `transcription`, or 0 if it is empty. */
  bits: number;
}

export interface PassageSurprisal {
  words: GraphemeSurprisal[][];
  perplexity: number;
}

/** Returns the surprisal under `model` of each grapheme in `tokenRange`, and the perplexity of the whole range. */
export function computePassageSurprisal(
  model: NgramModel,
  symbolTable: SymbolTable,
  transcript: Transcript,
  tokenRange: TokenRange,
): PassageSurprisal {
  const symbols = symbolTable.encode(transcript, [tokenRange]);
  const bits = computeSegmentSurprisals(model, symbols, range(symbols.length + 1).slice(1));
  let offset = 0;
  const words = getWordIds(transcript, tokenRange).map((id) => {
    const graphemes = transcript.transcriber
      .transcribeWord(transcript.spellings[id])
      .map(({ spelling, transcription }) => {
        const { length } = [...transcription];
        return {
          spelling,
          transcription,
          bits: length && sum(bits.subarray(offset, (offset += length))) / length,
        };
      });
    offset++;
    return graphemes;
  });
  return { words, perplexity: 2 ** (sum(bits) / bits.length) };
}
