/** A text as a vocabulary and a token sequence. `spellings` and `counts` are indexed by word id. */
export interface TokenizedText {
  spellings: string[];
  counts: number[];
  /** Word ids, or `LINE_END`. */
  tokens: Int32Array;
}

export const LINE_END = -1;

/** Apostrophes, joiners and soft hyphens occur inside words, so they must not split them. */
const WORD_OR_LINE_END = /(?:[\p{L}\p{M}'‘’`´\u00ad]|\u200c|\u200d)+|\n/gu;
const NON_SPACE_OR_LINE_END = /\S+|\n/g;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

function assignWordIds(matches: string[]): TokenizedText {
  const ids = new Map<string, number>();
  const counts: number[] = [];
  const tokens = new Int32Array(matches.length).fill(LINE_END);
  matches.forEach((match, tokenIndex) => {
    if (match === '\n') return;
    let id = ids.get(match);
    if (id === undefined) ids.set(match, (id = counts.push(0) - 1));
    counts[id]++;
    tokens[tokenIndex] = id;
  });
  return { spellings: [...ids.keys()], counts, tokens };
}

/** Tokens are runs of letters; digits and punctuation are dropped. Scripts without spaces use `Intl.Segmenter`. */
export function tokenizeLetterRuns(text: string): TokenizedText {
  const matches = text.match(WORD_OR_LINE_END) ?? [];
  if (!UNSPACED_SCRIPT.test(text)) return assignWordIds(matches);
  const segmenter = new Intl.Segmenter('und', { granularity: 'word' });
  return assignWordIds(
    matches.flatMap((match) =>
      UNSPACED_SCRIPT.test(match) ? Array.from(segmenter.segment(match), ({ segment }) => segment) : match,
    ),
  );
}

/** Tokens are runs of non-whitespace characters. */
export function tokenizeOnWhitespace(text: string): TokenizedText {
  return assignWordIds(text.match(NON_SPACE_OR_LINE_END) ?? []);
}
