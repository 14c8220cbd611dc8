import { expect, test } from 'vitest';
import { getNameKey, normalizeName } from '../../src/core/names';

test.each([
  ['Session_Date', 'session date'],
  ['sessionDate', 'session date'],
  [' TARİH ', 'tarih'],
  ['Yıl', 'yil'],
  ['Année (n°)'.normalize('NFD'), 'annee n'],
])('normalizeName(%j) is %j', (name, expected) => expect(normalizeName(name)).toBe(expected));

test('strict normalization keeps accents and punctuation', () => {
  expect(normalizeName('\u200eSt._GALLEN - Võro'.normalize('NFD'), { strict: true })).toBe('st. gallen võro');
});

test('getNameKey ignores word boundaries', () => {
  expect(['Word 1', 'WORD_1', 'word1'].map(getNameKey)).toEqual(['word1', 'word1', 'word1']);
});
