/** In UTF-16 code units. Longer runs of letters are identifiers or corrupt text, and are not tokens. */
const MAX_WORD_LENGTH = 100;

const OTHER = 1;
/** Part of a word only between two letters. */
const JOINER = 2;
const DIGIT = 4;
const MARK = 8;
const LETTER = 16;
/** A letter of a script that is written without spaces. */
const UNSPACED = 32;

/** Returns the character class of the code point `code`, for the rules in `tokenizer.as.ts`. */
export function classifyCodePoint(code: number): number {
  const character = String.fromCodePoint(code);
  if (/['’‘`´·\u00ad\u05f3\u05f4\u200c\u200d]/.test(character)) return JOINER;
  if (/[\p{M}\u0640]/u.test(character)) return MARK;
  if (/\p{Nd}/u.test(character)) return DIGIT;
  if (!/\p{L}/u.test(character)) return OTHER;
  return /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}]/u.test(character)
    ? UNSPACED
    : LETTER;
}

function getUtf8Length(text: string): number {
  let length = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    length += unit < 0x80 ? 1 : unit < 0x800 || (unit & 0xf800) === 0xd800 ? 2 : 3;
  }
  return length;
}

let segmenter: Intl.Segmenter | undefined;

/** Segments `run` with `Intl.Segmenter`. Returns the start and end of each word, as `start` plus UTF-8 byte offsets. */
export function splitUnspacedRun(run: string, start: number): number[] {
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  const spans: number[] = [];
  for (const { segment } of segmenter.segment(run)) {
    const end = start + getUtf8Length(segment);
    if (segment.length <= MAX_WORD_LENGTH && /\p{L}/u.test(segment)) spans.push(start, end);
    start = end;
  }
  return spans;
}
