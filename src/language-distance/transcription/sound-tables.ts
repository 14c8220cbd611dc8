/**
 * Maps a grapheme key to its most common sounds in a script, independently of language. Sounds are broad IPA, one
 * character each; ṣ ḍ ṭ ẓ are the emphatic consonants.
 */
export type SoundTable = ReadonlyMap<string, string>;

/** Parses space-separated `keys=sounds` entries, where `keys` is comma-separated and `_` is a word boundary. */
export function parseSoundTable(entries: string): SoundTable {
  return new Map(
    (entries.match(/\S+/g) ?? []).flatMap((entry) => {
      const [letters, sounds] = entry.split('=');
      return letters.split(',').map((letter) => [letter, sounds.replace('_', ' ')] as const);
    }),
  );
}

export const LATIN = parseSoundTable(`
  c,c|front=ʦ ç,č,ć,ĉ,ch,cz,tch,tsch=ʧ ck=k ț,ţ,ts,tz=ʦ dž,dż,dź,đ,ĝ=ʤ š,ș,ş,ś,ŝ,sh,sch=ʃ sz=s ž,ź,ż,ĵ,zh=ʒ
  ğ,ǵ,gh=ɣ kh,ĥ=x ph=f th=t þ=θ ß=s ł=l ng,ñ,ň,ń=ŋ
  y,ý,ı=ɨ y|vowel,ý|vowel=j ä,æ,ə=æ ă=ə ö,ő,ø,œ=ø ü,ű=y '=`);

export const CYRILLIC = parseSoundTable(`
  а=a б=b в=v г,ґ,ѓ=g ғ,ҕ,ӷ,гъ=ɣ д=d ђ,џ,җ,ҷ,ӂ,ҹ,ӌ,дж=ʤ е,э,ӗ=e ә,ӓ,ӕ=æ є=je ё=jo ж=ʒ з,ҙ,ѕ=z и,і,ӣ=i ї=ji
  й,ј=j к,ҝ,ќ=k қ,ҡ,ӄ,къ=q л,љ=l м=m н,њ=n ң,ҥ,ӈ,нг,нъ=ŋ о=o ө,ӧ=ø п=p р=r с,ҫ=s т=t ћ,ч=ʧ у,ұ,ӯ=u ү,ӱ,ӳ=y
  у|vowel=w ў=o ў|vowel=w ф=f х=x ҳ,һ=h ц,тс=ʦ ш=ʃ щ=ʃʧ ы=ɨ ю=ju я=ja ӑ=ə ъ,ь,ӏ=`);

export const ARABIC = parseSoundTable(`
  ا,آ,ٱ,ى,ة=a أ=ʔa إ=ʔi ء,ؤ,ئ=ʔ ب=b پ=p ت,ٹ=t ث=θ ج=ʤ چ=ʧ ح=ħ خ=x د,ڈ=d ذ=ð ر,ڑ=r ز=z ژ=ʒ س=s ش=ʃ ص=ṣ ض=ḍ ط=ṭ
  ظ=ẓ ع=ʕ غ=ɣ ف=f ڤ=v ق=q ك=k گ,ݣ,ڨ=g ڭ=ŋ ل=l م=m ن,ں=n ه=h و=u و|vowel,ۋ=w ي=j ە=æ ې,ێ,ے=e ۇ=u ۆ=ø ۈ=y`);

/** The nasal marks of the Indic scripts, which `any-ascii` would all romanise as m. */
export const INDIC = parseSoundTable('\u0901,\u0902,\u0981,\u0982,\u0a02,\u0a70,\u0a82,\u0b02=n');

/** Maps narrow IPA symbols to the nearest broad one. The transcriber drops accents and modifier letters. */
export const IPA = parseSoundTable(`
  ɑ,ɐ,ʌ=a ɛ=e ɪ=i ɔ,ɒ=o ʊ=u ɯ,ɤ=ɨ ɜ,ɘ,ɵ=ə ʏ,ʉ=y β,ʋ=v ɸ=f ɓ=b ɖ,ɗ=d ʈ=t ɡ,ɢ,ɠ=g ɟ=ʤ ɕ,ʂ=ʃ ʑ,ʐ=ʒ χ=x ɦ=h
  ɱ=m ɲ,ɳ,ɴ=n ɫ,ɬ,ɭ,ʎ=l ɾ,ɹ,ɽ,ʀ,ʁ,ɻ=r ʝ,ɥ=j ʍ=w tʃ,tɕ,ʨ=ʧ dʒ,dʑ,ʥ=ʤ`);

/** Letters whose IPA value differs from their value in ordinary orthographies. */
export const IPA_ONLY = parseSoundTable('c=ʧ ç=x ts=ʦ œ=ø');

/** Maps the output of `any-ascii` to sounds, for scripts that have no table here. */
export const ROMANIZED = parseSoundTable('ch,c=ʧ sh=ʃ zh=ʒ kh=x gh=g th=t dh=d bh=b ph=f ts=ʦ ng=ŋ j,jh=ʤ y=j x=ks');

export const VOWELS = 'aæeəiɨoøuy';
export const SOUNDS = VOWELS + 'jpbfvwtdθðṭḍkgqɣxħhʔʕszṣẓʦʃʒʧʤmnŋlr';
