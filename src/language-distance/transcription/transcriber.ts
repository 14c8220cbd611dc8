import { convertToLatin } from '@natlibfi/iso9-1995';
import anyAscii from 'any-ascii';
import { withCache } from '../map-utilities';
import { CONTEXT_PREDICATES, parseGraphemeKey, type GraphemeContext } from './contexts';
import { detectConventions, getConventionTable, type ConventionName } from './conventions';
import { createLetterNormalizer, normalizeEdits, splitLetters, type LetterNormalizer } from './normalization';
import { ARABIC, CYRILLIC, INDIC, IPA, IPA_ONLY, LATIN, ROMANIZED, SOUNDS, type SoundTable } from './sound-tables';
import { tokenizeLetterRuns, tokenizeOnWhitespace, type TokenizedText } from './tokenization';

/**
 * The target of transcription: broad IPA, normalised letters, or the original text with Cyrillic transliterated by
 * ISO 9.
 */
export const ALPHABETS = ['sounds', 'letters', 'iso9'] as const;
export type Alphabet = (typeof ALPHABETS)[number];

/** The user's overrides of the transcription, by `Grapheme.key`. */
export type TranscriptionEdits = [key: string, transcription: string][];

/** One or more letters that are transcribed as a unit. */
export interface Grapheme {
  spelling: string;
  /** The normalised spelling, with a suffix such as `|front` if its context selects the transcription. */
  key: string;
  transcription: string;
}

export interface Transcriber {
  conventions: ConventionName[];
  transcribeWord(word: string): Grapheme[];
}

const removeAccents = (letter: string): string => letter.normalize('NFD').replace(/[\u0300-\u036f]/g, '');

/** Returns a greedy longest-match transcriber over `table`. A letter that is not in it is transcribed by `fallback`. */
function createWordTranscriber(
  table: SoundTable,
  normalize: LetterNormalizer,
  fallback: (letter: string) => string,
): Transcriber['transcribeWord'] {
  const prefixes = new Set<string>();
  const contexts = new Map<string, GraphemeContext>();
  for (const key of table.keys()) {
    const [letters, context] = parseGraphemeKey(key);
    if (context) contexts.set(letters, context);
    else for (let end = 1; end < key.length; end++) prefixes.add(key.slice(0, end));
  }
  const getTranscription = withCache((key) => table.get(key) ?? fallback(key));

  return (word) => {
    const letters = splitLetters(word);
    const normalized = normalize(letters);
    const graphemes: Grapheme[] = [];
    for (let start = 0, end = 1; start < normalized.length; start = end++) {
      let key = normalized[start];
      for (let prefix = key, next = end; next < normalized.length && prefixes.has(prefix);) {
        prefix += normalized[next++];
        if (table.has(prefix)) [key, end] = [prefix, next];
      }
      const context = contexts.get(key);
      if (context && CONTEXT_PREDICATES[context](key, normalized[start - 1], normalized[end])) key += `|${context}`;
      const spelling = end - start === 1 ? letters[start] : letters.slice(start, end).join('');
      graphemes.push({ spelling, key, transcription: getTranscription(key) });
    }
    return graphemes;
  };
}

export function joinTranscriptions(graphemes: Grapheme[]): string {
  let transcription = '';
  for (const grapheme of graphemes) transcription += grapheme.transcription;
  return transcription;
}

const keepLetters: LetterNormalizer = (letters) => letters;
const transcribeRomanized = createWordTranscriber(ROMANIZED, keepLetters, (letter) =>
  /[a-z]/.test(letter) ? letter : '',
);

/** A letter that `table` lacks is looked up without its accents, and otherwise romanised by `any-ascii`. */
function createSoundTranscriber(table: SoundTable, normalize: LetterNormalizer): Transcriber['transcribeWord'] {
  return createWordTranscriber(table, normalize, (letter) => {
    const base = removeAccents(letter);
    if (SOUNDS.includes(letter)) return letter;
    if (!/[\p{Ll}\p{Lo}\p{M}]/u.test(base)) return '';
    if (table.has(base) || SOUNDS.includes(base)) return table.get(base) ?? base;
    return joinTranscriptions(transcribeRomanized(anyAscii(letter).toLowerCase()));
  });
}

const IPA_TABLE = new Map([...IPA, ...IPA_ONLY]);
/** Makes t͡ʃ match the key tʃ. */
const removeTieBars = (letters: string[]): string[] => letters.map((letter) => letter.replace(/[\u035c\u0361]/g, ''));
const transcribeIpa = createSoundTranscriber(IPA_TABLE, removeTieBars);

/** `@natlibfi/iso9-1995` lacks this Bashkir letter. */
const ISO9_ADDITIONS = new Map([
  ['Ҙ', 'Z̧'],
  ['ҙ', 'z̧'],
]);

export function tokenizeText(text: string, alphabet: Alphabet): TokenizedText {
  return alphabet === 'iso9' ? tokenizeOnWhitespace(text) : tokenizeLetterRuns(text);
}

/** Returns the transcriber of one variety. Its normalisation and conventions are detected from `tokenized`. */
export function createTranscriber(
  tokenized: TokenizedText,
  alphabet: Alphabet,
  rawEdits: TranscriptionEdits,
): Transcriber {
  const edits = normalizeEdits(rawEdits, alphabet);
  if (alphabet === 'iso9') {
    const transliterate = (letter: string): string =>
      /\p{sc=Cyrl}/u.test(letter) ? convertToLatin(letter).result : letter;
    return {
      conventions: [],
      transcribeWord: createWordTranscriber(new Map([...ISO9_ADDITIONS, ...edits]), keepLetters, transliterate),
    };
  }
  const normalize = createLetterNormalizer(tokenized);
  if (alphabet === 'letters')
    return { conventions: [], transcribeWord: createWordTranscriber(new Map(edits), normalize, (letter) => letter) };

  const conventions = detectConventions(tokenized, normalize);
  const editTable = edits.map(
    ([key, transcription]) => [key, joinTranscriptions(transcribeIpa(transcription.toLowerCase()))] as const,
  );
  if (conventions.includes('ipa')) {
    return {
      conventions,
      transcribeWord: createSoundTranscriber(new Map([...IPA_TABLE, ...editTable]), (letters) =>
        removeTieBars(normalize(letters)),
      ),
    };
  }
  const tables = [IPA, LATIN, CYRILLIC, ARABIC, INDIC, ...conventions.map(getConventionTable), editTable];
  return {
    conventions,
    transcribeWord: createSoundTranscriber(new Map(tables.flatMap((table) => [...table])), normalize),
  };
}
