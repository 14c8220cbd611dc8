/** ISO 15924 codes. Kana and Hangul are grouped with Han, because one text commonly uses them together. */
const SCRIPTS = (
  'Latn Cyrl Arab Grek Hebr Armn Geor Deva Beng Guru Gujr Taml Telu Knda Mlym Sinh Thai Laoo Khmr Mymr Tibt Ethi ' +
  'Hani+Hira+Kana+Hang Mong Syrc Thaa Tfng Cans Cher'
)
  .split(' ')
  .map((codes) => ({
    code: codes.slice(0, 4),
    pattern: new RegExp(`[${codes.replace(/\+?(\w+)/g, '\\p{sc=$1}')}]`, 'u'),
  }));

const UNKNOWN_SCRIPT = 'Zzzz';

export interface ScriptFraction {
  /** An ISO 15924 code. */
  script: string;
  /** The fraction of the letters, from 0 to 1. `share` is the stored field name. */
  share: number;
}

/** Returns the fraction of `letterCounts` in each script, in descending order. */
export function computeScriptFractions(letterCounts: Map<string, number>): ScriptFraction[] {
  const counts = new Map<string, number>();
  let total = 0;
  for (const [letter, count] of letterCounts) {
    if (!/[\p{Lu}\p{Ll}\p{Lo}]/u.test(letter)) continue;
    const script = SCRIPTS.find(({ pattern }) => pattern.test(letter))?.code ?? UNKNOWN_SCRIPT;
    counts.set(script, (counts.get(script) ?? 0) + count);
    total += count;
  }
  return Array.from(counts, ([script, count]) => ({ script, share: count / total })).sort((a, b) => b.share - a.share);
}
