import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSpellingNormalizer, getDefaultSpelling } from '../../src/corpus/spelling';
import { splitWords } from '../../src/corpus/tokenizer/tokenize';

const normalizeWords = (text, language) => splitWords(text).map(createSpellingNormalizer(getDefaultSpelling(language)));

test('Turkish folds case, circumflexes, macrons and apostrophes, and nothing else', () => {
  expect(normalizeWords("IŞIK İstanbul Türkiye'nin dîn-i KĀNÛN ma‘nâ çğıöşü", 'tr')).toEqual([
    'ışık',
    'istanbul',
    'türkiyenin',
    'din',
    'i',
    'kanun',
    'mana',
    'çğıöşü',
  ]);
});

test('other languages keep their marks, with one kind of apostrophe', () => {
  expect(normalizeWords("I don’t, 'château' 1923 3rd", 'en')).toEqual(['i', "don't", 'château', '3rd']);
});

test('text without spaces is split into words', () => {
  expect(splitWords('我们喜欢语言')).toEqual(['我们', '喜欢', '语言']);
});

test('the tokeniser agrees with a regular expression', () => {
  const text = fc.string({ unit: fc.constantFrom(..."aİş𝒳7' -.\n"), maxLength: 40 });
  fc.assert(
    fc.property(text, (sample) => {
      const runs = sample.match(/[\p{L}\d]+(?:'[\p{L}\d]+)*/gu) ?? [];
      expect(splitWords(sample)).toEqual(runs.filter((run) => /\p{L}/u.test(run)));
    }),
  );
});
