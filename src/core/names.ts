/** Returns `text` in upper case and without combining marks, for searching. It maps i, ı, I and İ to one letter. */
export function foldCaseAndAccents(text: string): string {
  return text.toUpperCase().normalize('NFD').replace(/\p{M}/gu, '');
}

/**
 * Returns the form in which names are compared: lower-case words separated by single spaces. Accents and punctuation
 * are removed and camel case is split, so `Session_Date` and `sessionDate` both give `session date`. With `strict`, for
 * names that may differ only by an accent, just case, `_`, `-`, whitespace and bidi controls are normalized.
 */
export function normalizeName(name: string, { strict = false } = {}): string {
  const spaced = strict
    ? name
        .normalize()
        .replace(/\p{Bidi_Control}/gu, '')
        .replace(/[İı]/g, 'i')
        .replace(/[\s_-]+/g, ' ')
    : foldCaseAndAccents(name.normalize('NFD').replace(/([a-z]\p{M}*)([A-Z])/gu, '$1 $2')).replace(
        /[^\p{L}\d]+/gu,
        ' ',
      );
  return spaced.toLowerCase().trim();
}

/** Returns `normalizeName(name)` without spaces, so that `Word 1`, `WORD_1` and `word1` have one key. */
export function getNameKey(name: string): string {
  return normalizeName(name).replaceAll(' ', '');
}

/** Returns `name`, with the lowest suffix ` (n)` that is needed to make its `getKey` differ from those of `existing`. */
export function createUniqueName(name: string, existing: { name: string }[], getKey = (text: string) => text): string {
  const keys = new Set(existing.map((other) => getKey(other.name)));
  let uniqueName = name;
  for (let suffix = 2; keys.has(getKey(uniqueName)); suffix++) uniqueName = `${name} (${suffix})`;
  return uniqueName;
}
