import { expect, test } from 'vitest';
import { createSpellingNormalizer } from '../../src/corpus/spelling';
import { readDictionary, readKnownPairs, readQueryWords } from '../../src/lexical-change/validation/reference-files';
import { createInputFile } from '../support/files';

const normalizeWord = createSpellingNormalizer({ language: 'tr', foldMarks: true });

test.each([
  ['a.csv', 'word,definition\nOkul,"Mektep, İLİM yuvası"\n'],
  ['a.csv', 'Sözlük\n\nTANIM;KELİME\nMektep, İLİM yuvası;Okul\n'],
  ['a.tsv', 'okul|mektep\tn\tİlim yuvası\n'],
  ['a.tsv', 'okul\tMektep, ilim yuvası\t\n'],
  ['a.tsv', 'Sözlük\t\t\nokul\tMektep, ilim yuvası\tchecked\n'],
  ['a.csv', 'word,definition\nokul,Mektep, ilim yuvası\nyanıt,Cevap\nsözcük,Kelime\n'],
  ['a.csv', 'yanıt,Cevap\nokul,Mektep, ilim yuvası\n'],
  ['a.json', '[{"word": "yanıt"}, {"word": " okul ", "definition": "mektep, ilim yuvası"}]'],
  ['a.json', '{"okul": ["Mektep", "ilim yuvası"], "__proto__": "x"}'],
  ['a.json', '[{"definition": "mektep, ilim yuvası", "word": "okul"}]'],
])('a dictionary is read from %s, and matches whole words', async (name, text) => {
  const dictionary = await readDictionary(createInputFile(name, text), normalizeWord);
  expect([...dictionary.getDefinitionWords('okul')]).toEqual(['mektep', 'ilim', 'yuvası']);
  expect(dictionary.confirmsPair({ old: 'mektep', new: 'okul' })).toBe(true);
  expect(dictionary.confirmsPair({ old: 'yuva', new: 'okul' })).toBe(false);
});

test('known pairs are read by column name, and files without two columns are rejected', async () => {
  expect(await readKnownPairs(createInputFile('a.csv', 'New,Old\nSonsuz,ebedî\n'), normalizeWord)).toEqual([
    { old: 'ebedi', new: 'sonsuz' },
  ]);
  for (const text of ['one\ntwo\n', 'old,new\n,okul\n', 'old,new\nmektep,\n'])
    await expect(readKnownPairs(createInputFile('a.csv', text), normalizeWord)).rejects.toMatchObject({
      code: 'lexicalChange.errors.missingSecondColumn',
      params: { file: 'a.csv' },
    });
  await expect(readDictionary(createInputFile('a.json', '{"okul": '), normalizeWord)).rejects.toMatchObject({
    code: 'lexicalChange.errors.invalidJson',
    params: { file: 'a.json' },
  });
});

test.each([
  ['a.csv', 'sep=,\nOur list,\nmektep,okul\nkelime,söz\nkelime,sözcük\n'],
  ['a.csv', 'Year;OLD_WORD;New-word\n1935;mektep;okul\n1958;kelime;söz / sözcük\n1960;cevap;\n'],
  ['a.json', '{"mektep": " okul", "kelime": ["söz", "sözcük"]}'],
])('known pairs in %s skip rows with one word, and may list several successors', async (name, text) => {
  const pairs = await readKnownPairs(createInputFile(name, text), normalizeWord);
  expect(pairs.map((pair) => `${pair.old} ${pair.new}`)).toEqual(['mektep okul', 'kelime söz', 'kelime sözcük']);
});

test.each([
  ['a.txt', 'kelime\r\n\r\n hu\u0308rriyet \r\nkelime'],
  ['a.txt', 'kelime, hürriyet\n'],
  ['a.csv', '"Word"\n"kelime"\n"hürriyet"\n'],
  ['a.csv', 'kelime,\nhürriyet,\n'],
  ['a.csv', 'Our list\nremarks;word\nchecked;kelime\n;hürriyet\n'],
  ['a.json', '["kelime", "hürriyet"]'],
])('query words are read from %s: %j', async (name, text) => {
  expect(await readQueryWords(createInputFile(name, text))).toEqual(['kelime', 'hürriyet']);
});

test('“word” below the first row of a single-column list is a query word', async () => {
  expect(await readQueryWords(createInputFile('a.txt', 'saying\nword\n'))).toEqual(['saying', 'word']);
});

test.each(['', '\r\n\r\n'])('an empty list of query words is rejected: %j', async (text) => {
  await expect(readQueryWords(createInputFile('a.txt', text))).rejects.toMatchObject({
    code: 'lexicalChange.errors.noQueryWords',
    params: { file: 'a.txt' },
  });
});
