import { SOUNDS, VOWELS } from '../transcription/sound-tables';

/** A granularity of sound patterns: n-grams of `length` sound classes. */
export interface PatternLevel {
  /** 0 for a sound that this level ignores, and `WORD_BOUNDARY` for a space. */
  classByCharCode: Uint8Array;
  /** The radix in which a pattern is encoded as an integer. */
  base: number;
  length: number;
  /** The weight of this level in the distance. */
  weight: number;
}

const WORD_BOUNDARY = 1;

function createLevel(classes: string[], length: number, weight = 1): PatternLevel {
  const classByCharCode = new Uint8Array(0x10000);
  classByCharCode[' '.charCodeAt(0)] = WORD_BOUNDARY;
  classes.forEach((sounds, index) => {
    for (const sound of sounds) classByCharCode[sound.charCodeAt(0)] = WORD_BOUNDARY + 1 + index;
  });
  return { classByCharCode, base: classes.length + 2, length, weight };
}

/** ʒ and ʤ are merged, because orthographies use the same letters for both. */
const CONSONANTS = 'p b tθṭ dðḍ kq gɣ xħh f vw sṣ zẓ ʦ ʃ ʧ ʒʤ m nŋ l r'.split(' ');
/** Consonants that often change into one another, similar to the Dolgopolsky classes. */
const CONSONANT_CLASSES = 'pb tdθðṭḍ kgqɣxħh fvw szṣẓʦʃʒʧʤ m nŋ l r'.split(' ');
const VOWEL_CLASSES = ['aæə', 'eiɨj', 'oøuy'];

/** Most levels ignore vowels, because orthographies differ most in them and some scripts omit them. */
export const PATTERN_LEVELS = [
  createLevel(CONSONANTS, 3),
  createLevel(CONSONANTS, 4),
  createLevel(CONSONANT_CLASSES, 3),
  createLevel(CONSONANT_CLASSES, 4),
  createLevel([...CONSONANT_CLASSES, `${VOWELS}j`], 5),
  createLevel([...CONSONANT_CLASSES, ...VOWEL_CLASSES], 5, 0.5),
  // Unmerged sounds separate close dialects, but are the most sensitive to orthography.
  createLevel([...SOUNDS], 3, 0.25),
];

export function countPossiblePatterns({ base, length }: PatternLevel): number {
  return base ** length;
}

/**
 * Calls `visit` with each pattern of each word of `transcription`, encoded as an integer below `countPossiblePatterns`.
 * A word shorter than `level.length` is one pattern. The weight halves with each pattern of a word, because stems
 * change more slowly than endings.
 */
export function iteratePatterns(
  transcription: string,
  level: PatternLevel,
  visit: (pattern: number, weight: number) => void,
): void {
  const { classByCharCode, base, length } = level;
  const prefixModulus = (base ** (length - 1)) | 0;
  for (let offset = 0; offset < transcription.length;) {
    let pattern = WORD_BOUNDARY;
    let soundCount = 1;
    let weight = 1;
    for (let soundClass = 0, previous = 0; soundClass !== WORD_BOUNDARY; previous = soundClass) {
      soundClass = offset < transcription.length ? classByCharCode[transcription.charCodeAt(offset++)] : WORD_BOUNDARY;
      // Repeated classes count once, because doubling is often only orthographic.
      if (soundClass === 0 || soundClass === previous) continue;
      pattern = (pattern % prefixModulus) * base + soundClass;
      if (++soundCount < length && soundClass !== WORD_BOUNDARY) continue;
      visit(pattern, weight);
      weight /= 2;
    }
  }
}
