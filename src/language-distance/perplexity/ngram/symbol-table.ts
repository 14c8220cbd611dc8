import { LINE_END } from '../../transcription/tokenization';
import type { TokenRange, Transcript } from '../../transcription/transcript';

/** The first symbol of a text and the last of each line. No n-gram crosses it. */
export const BOUNDARY = 0;
const SPACE = 1;
/** Any character that is in none of the transcripts. */
const UNKNOWN = 2;
const CODE_POINT_COUNT = 0x110000;

/** Maps characters to symbol ids. All varieties share one table, because perplexities depend on the alphabet size. */
export class SymbolTable {
  /** By code point. Frequent characters get the lowest ids, which minimises collisions in a model's hash tables. */
  private readonly ids = new Uint32Array(CODE_POINT_COUNT).fill(UNKNOWN);
  readonly size: number;

  constructor(transcripts: Transcript[]) {
    const counts = new Uint32Array(CODE_POINT_COUNT);
    const codePoints: number[] = [];
    for (const { transcriptions } of transcripts) {
      for (const transcription of transcriptions) {
        for (const character of transcription) {
          const codePoint = character.codePointAt(0)!;
          if (counts[codePoint]++ === 0 && character !== ' ') codePoints.push(codePoint);
        }
      }
    }
    codePoints
      .sort((a, b) => counts[b] - counts[a])
      .forEach((codePoint, rank) => (this.ids[codePoint] = UNKNOWN + 1 + rank));
    this.ids[' '.charCodeAt(0)] = SPACE;
    this.size = UNKNOWN + 1 + codePoints.length;
  }

  /** Returns the symbols of `tokenRanges` after an initial `BOUNDARY`. Each range that has words becomes one line. */
  encode({ tokens, transcriptions, symbolCount: maxSymbolCount }: Transcript, tokenRanges: TokenRange[]): Uint32Array {
    const symbols = new Uint32Array(maxSymbolCount + 1);
    let symbolCount = 1;
    for (const [start, end] of tokenRanges) {
      for (let tokenIndex = start; tokenIndex < end; tokenIndex++) {
        if (tokens[tokenIndex] === LINE_END) continue;
        const transcription = transcriptions[tokens[tokenIndex]];
        for (let i = 0; i < transcription.length; i++) {
          const codePoint = transcription.codePointAt(i)!;
          if (codePoint > 0xffff) i++;
          symbols[symbolCount++] = this.ids[codePoint];
        }
        symbols[symbolCount++] = SPACE;
      }
      symbols[symbolCount - 1] = BOUNDARY;
    }
    return symbols.slice(0, symbolCount);
  }
}
