import { createSpellingNormalizer } from '../../corpus/spelling';
import { addCount, withCache } from '../map-utilities';
import { computeScriptFractions } from './scripts';
import type { TokenizedText } from './tokenization';

function createLetterMap(from: string, to: string): Map<string, string> {
  return new Map(Array.from(from, (letter, index) => [letter, to[index]]));
}

const LATIN_HOMOGLYPHS = 'aceopxyijshăĕçÿäëïöəABCEHKMOPTXYIJSĂĔÇŸÄËÏÖƏ';
const CYRILLIC_HOMOGLYPHS = 'асеорхуіјѕһӑӗҫӳӓёїӧәАВСЕНКМОРТХУІЈЅӐӖҪӲӒЁЇӦӘ';
const TO_CYRILLIC = createLetterMap(LATIN_HOMOGLYPHS, CYRILLIC_HOMOGLYPHS);
const TO_LATIN = createLetterMap(CYRILLIC_HOMOGLYPHS, LATIN_HOMOGLYPHS);
/** Regional and keyboard variants of one letter. */
const LETTER_VARIANTS = new Map([...createLetterMap('یکہھӊς', 'يكههңσ'), ['\u200c', '']]);
/** IPA's superscript letters, which compatibility folding would turn into full letters. */
const SUPERSCRIPT_LETTER = /[\u02b0-\u02b8\u02e0-\u02e4\u1d2c-\u1dbf\u207f]/;
const PRESENTATION_FORMS = /[\ufb00-\ufdff\ufe70-\ufefc]/g;
const MARK_OR_SPECIAL_FORM = /\p{M}|[\ufb00-\u{10ffff}]/u;
/** Matches accents (inherited script) as part of a letter, but an Indic vowel sign as a letter of its own. */
const LETTER_WITH_MARKS = /.(?:(?=\p{scx=Zinh}|[\u0300-\u036f])\p{M})*/gsu;

/** Splits `word` into letters, each with its combining accents. Presentation forms are decomposed. */
export function splitLetters(word: string): string[] {
  if (!MARK_OR_SPECIAL_FORM.test(word)) return word.split('');
  return word.replace(PRESENTATION_FORMS, (form) => form.normalize('NFKC')).match(LETTER_WITH_MARKS) ?? [];
}

/** Maps the `splitLetters` of a word to as many normalised letters. A letter that is dropped becomes `''`. */
export type LetterNormalizer = (letters: string[]) => string[];

export function countLetters(
  { spellings, counts }: TokenizedText,
  normalize: LetterNormalizer = (letters) => letters,
): Map<string, number> {
  const letterCounts = new Map<string, number>();
  spellings.forEach((word, id) => {
    for (const letter of normalize(splitLetters(word))) addCount(letterCounts, letter, counts[id]);
  });
  return letterCounts;
}

function createFoldFunction(language: string): (letter: string) => string {
  const fold = createSpellingNormalizer({ language, foldMarks: false });
  return withCache((letter) => {
    const folded = SUPERSCRIPT_LETTER.test(letter) ? letter : fold(letter);
    return LETTER_VARIANTS.get(folded) ?? folded;
  });
}

const foldLetter = createFoldFunction('und');

/** Applies the text-independent part of a `LetterNormalizer`: case, apostrophes and letter variants. */
export function foldLetters(letters: string): string {
  return splitLetters(letters).map(foldLetter).join('');
}

/** Returns `edits` with normalised keys, as the transcriber looks them up: `gʻ` becomes `g'`. */
export function normalizeEdits(edits: [key: string, transcription: string][], alphabet: string): typeof edits {
  if (alphabet === 'iso9') return edits;
  return edits.map(([key, transcription]) => [foldLetters(key) || key, transcription]);
}

/** Returns a normaliser that folds case and letter variants, and maps homoglyphs to the main script of `tokenized`. */
export function createLetterNormalizer(tokenized: TokenizedText): LetterNormalizer {
  const letterCounts = countLetters(tokenized);
  const mainScript = computeScriptFractions(letterCounts)[0]?.script;
  const hasDotlessI = (letterCounts.get('ı') ?? 0) + (letterCounts.get('İ') ?? 0) > (letterCounts.get('i') ?? 0) / 50;
  const fold = createFoldFunction(hasDotlessI ? 'tr' : 'und');
  const homoglyphs = mainScript === 'Cyrl' ? TO_CYRILLIC : TO_LATIN;
  const otherScript = mainScript === 'Cyrl' ? /\p{sc=Latn}/u : /\p{sc=Cyrl}/u;
  const isOtherScript = withCache((letter) => otherScript.test(letter));
  return (letters) => {
    // A letter of the other script that is not a homoglyph means that the word is in that script.
    const hasOnlyHomoglyphs =
      letters.some(isOtherScript) && letters.every((letter) => homoglyphs.has(letter) || !isOtherScript(letter));
    return letters.map((letter) => fold((hasOnlyHomoglyphs && homoglyphs.get(letter)) || letter));
  };
}
