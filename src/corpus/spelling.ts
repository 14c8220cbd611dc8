export interface Spelling {
  language: string;
  /** Whether to remove circumflexes, macrons and apostrophes, whose use differs between periods. */
  foldMarks: boolean;
}

const LANGUAGES_WITH_DOTLESS_I = ['tr', 'az', 'crh', 'gag'];
/** Soft hyphen, zero-width joiner, tatweel, and the optional vowel marks of Hebrew and Arabic. */
const IGNORABLE_CHARACTERS = /\u00ad|\u200d|\u0640|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]/g;

export function getDefaultSpelling(language: string): Spelling {
  return { language, foldMarks: language === 'tr' };
}

/** Returns a function that converts written text to the form in which words are counted: NFKC, in lower case. */
export function createSpellingNormalizer({ language, foldMarks }: Spelling): (text: string) => string {
  const hasDotlessI = LANGUAGES_WITH_DOTLESS_I.includes(language);
  return (text) => {
    const normalized = text
      .replace(/[’‘`´ʼʻ]/g, "'")
      .normalize('NFKC')
      .replace(IGNORABLE_CHARACTERS, '');
    const lowerCase = (hasDotlessI ? normalized.replaceAll('I', 'ı') : normalized).replaceAll('İ', 'i').toLowerCase();
    return foldMarks
      ? lowerCase
          .normalize('NFD')
          .replace(/\u0302|\u0304|['ʾʿ]/g, '')
          .normalize()
      : lowerCase;
  };
}
