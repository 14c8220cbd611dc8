import { selectTopIndices } from '../../numeric/top-k';
import { splitLetters, type LetterNormalizer } from './normalization';
import { parseSoundTable, type SoundTable } from './sound-tables';
import type { TokenizedText } from './tokenization';

/**
 * A set of sounds for letters that have several common values, such as c, j and x. It is detected from letter
 * frequencies alone, without knowing the language.
 */
interface OrthographicConvention {
  /** `getRate` returns the matches of `pattern` per character of the text. */
  matches(getRate: (pattern: RegExp) => number): boolean;
  sounds: SoundTable;
}

const isCHard: OrthographicConvention['matches'] = (getRate) => getRate(/c(?![eiéèêíhkz])/g) > getRate(/k/g);

const CONVENTIONS = {
  ipa: { matches: (getRate) => getRate(/[ːˈˌɪʊɾʁɹɐʌɑɯɕʃʒʰʲ]|\u0361/g) > 0.02, sounds: parseSoundTable('') },
  hardC: { matches: isCHard, sounds: parseSoundTable("c,qu=k c|front,ç=s g|front=ʤ j=ʒ x=ks '|inner=_") },
  hardCh: {
    matches: (getRate) => isCHard(getRate) && getRate(/ch[eiéèì]/g) > 10 * getRate(/ch[^eiéèì]/g),
    sounds: parseSoundTable('ch=k'),
  },
  velarCh: {
    matches: (getRate) => !isCHard(getRate) && getRate(/č|cz|sch/g) > getRate(/ch/g) / 10,
    sounds: parseSoundTable('ch=x'),
  },
  glideY: {
    matches: (getRate) => !isCHard(getRate) && getRate(/[yý][aeiouäöüəı]/g) > getRate(/j/g),
    sounds: parseSoundTable('j,c,c|front=ʤ'),
  },
  arabicVowels: { matches: (getRate) => getRate(/[ۇۈ]/g) > 0.01, sounds: parseSoundTable('و,و|vowel=o ى=i ئ=') },
} satisfies Record<string, OrthographicConvention>;

export type ConventionName = keyof typeof CONVENTIONS;

/** Only the most frequent words are sampled, which excludes most foreign names. */
const SAMPLE_WORD_COUNT = 1500;

/** Returns the conventions that the text follows, in ascending order of precedence. `ipa` excludes all others. */
export function detectConventions({ spellings, counts }: TokenizedText, normalize: LetterNormalizer): ConventionName[] {
  const text = selectTopIndices(counts, SAMPLE_WORD_COUNT)
    .map((id) => normalize(splitLetters(spellings[id])).join(''))
    .join(' ');
  const getRate = (pattern: RegExp): number => (text.match(pattern)?.length ?? 0) / text.length;
  const detected = (Object.keys(CONVENTIONS) as ConventionName[]).filter((name) => CONVENTIONS[name].matches(getRate));
  if (detected.includes('ipa')) return ['ipa'];
  const isLatin = getRate(/[a-z]/g) > 0.02;
  return detected.filter((name) => isLatin || name === 'arabicVowels');
}

export function getConventionTable(name: ConventionName): SoundTable {
  return CONVENTIONS[name].sounds;
}
