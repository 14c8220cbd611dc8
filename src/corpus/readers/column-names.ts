import { createMessage, type DisplayText } from '../../core/message';
import { normalizeName } from '../../core/names';

const TEXT_NAME =
  /^((full|raw|article|speech|body)? ?texts?|body|contents?|speech|transcript|metin|icerik|konusma|texte|texto|testo|tekst|текст|نص|النص|متن)$/;
const DATE_WORD =
  'date|year|datetime|timestamp|tarih|tarihi|yil|yili|sene|datum|jahr|fecha|ano|anno|annee|rok|дата|год|تاريخ|التاريخ|تاریخ|سنة|السنة|سال';
const DATE_NAME = new RegExp(`^(${DATE_WORD}|(published|created)( at| utc)?|pubdate)$`);
const CONTAINS_DATE_WORD = new RegExp(`(^| )(${DATE_WORD})( |$)`);
const NUMBER_NAME = /(^| )(id|no|nr|num|number|index|count|words|tokens|length|size|pages?|sayi|sira)$/;
/** Bounds the cost of testing a cell that turns out to hold a whole document. */
const MAX_NAME_LENGTH = 100;

/** Applies `normalizeName` to the last segment of a nested field's path, such as `meta.date`. */
function normalizeColumnName(name: string): string {
  return normalizeName(name.slice(0, MAX_NAME_LENGTH).replace(/^.*\.(?=\p{L})/u, ''));
}

export const isTextName = (name: string): boolean => TEXT_NAME.test(normalizeColumnName(name));
export const isDateName = (name: string): boolean => DATE_NAME.test(normalizeColumnName(name));
/** Matches `session_date`, but also `birth_year`. */
export const hasDateWord = (name: string): boolean => CONTAINS_DATE_WORD.test(normalizeColumnName(name));
/** Matches the names of counts and identifiers, whose values can resemble years. */
export const isNumberName = (name: string): boolean => NUMBER_NAME.test(normalizeColumnName(name));
export const isKnownName = (name: string): boolean => isTextName(name) || isDateName(name);

/** Returns the element of `names` that equals `query`, or else the first that equals it after normalization. */
export function findColumnName(names: string[], query: string): string | undefined {
  return names.includes(query) ? query : names.find((name) => normalizeColumnName(name) === normalizeColumnName(query));
}

/** Returns the name of the unnamed column at the 0-based `index`. It is an identifier, so it is never translated. */
export function getDefaultColumnName(index: number): string {
  return `Column ${index + 1}`;
}

/** Returns the label to display for the column `name`. Only a default name is translated. */
export function describeColumn(name: string): DisplayText {
  const number = /^Column (\d+)$/.exec(name)?.[1];
  return number ? createMessage('corpus.column', { number }) : name;
}
