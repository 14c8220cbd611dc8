import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readText } from '../../src/io/text';
import { createInputFile } from '../support/files';
import { importTestCorpus } from '../support/import';

/** Encodes with Node's own tables, which the product does not use for these encodings. */
function encodeText(text, encoding) {
  const letters = [...new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte))];
  return Uint8Array.from(text, (letter) => letters.indexOf(letter));
}

const TURKISH = 'Işık çağı başladığında öğrenciler İstanbul sokaklarında yürüyüş yapıyordu. Şehir çok güzeldi.';
const SAMPLES = {
  'windows-1254': TURKISH,
  'windows-1251': 'Все люди рождаются свободными и равными в своём достоинстве и правах. Они наделены разумом.',
  'windows-1256': 'يولد جميع الناس أحرارا متساوين في الكرامة والحقوق وقد وهبوا عقلا وضميرا وعليهم أن يعامل بعضهم بعضا',
};

test.each(Object.entries(SAMPLES))('%s gives the same words as UTF-8', async (encoding, text) => {
  const legacy = await importTestCorpus(createInputFile('a.txt', encodeText(text, encoding)));
  expect(legacy.texts).toEqual((await importTestCorpus(createInputFile('a.txt', text))).texts);
  expect(legacy.files[0].encoding).toBe(encoding);
});

test('UTF-16 without a byte-order mark is read', async () => {
  expect(await readText(createInputFile('a.txt', Buffer.from(TURKISH, 'utf16le')))).toBe(TURKISH);
});

test.each(['Işık çağı\0 başladı ve bitti', 'çay\0 ve su içtik', 'some word\0 and more', '\0hello world'])(
  'UTF-8 with one NUL is not taken for UTF-16: %j',
  async (text) => expect(await readText(createInputFile('a.txt', text))).toBe(text),
);

test.each(Object.values(SAMPLES))('UTF-16 is read in both byte orders, with or without a mark: %s', async (text) => {
  for (const mark of ['', '\uFEFF']) {
    const bytes = Buffer.from(mark + text, 'utf16le');
    for (const variant of [bytes, Buffer.from(bytes).swap16()])
      expect(await readText(createInputFile('a.txt', variant))).toBe(text);
  }
});

test('a last byte that would start a UTF-8 sequence is read in its code page', async () => {
  const text = 'Il est parti ce matin pour le café';
  expect(await readText(createInputFile('a.txt', Buffer.from(text, 'latin1')))).toBe(text);
});

test('UTF-32 is rejected, although its byte-order mark starts like that of UTF-16', async () => {
  const bytes = Uint32Array.from(`\uFEFF${TURKISH}`, (character) => character.codePointAt(0)).buffer;
  await expect(readText(createInputFile('a.txt', bytes))).rejects.toThrow('a.txt is not a text file');
});

test('Windows-1252 keeps its curly quotes and œ', async () => {
  const bytes = Buffer.from('Le c\x9cur de l\x92\xe9l\xe8ve \xe9tait d\xe9j\xe0 tr\xe8s l\xe9ger ce matin.', 'latin1');
  expect(await readText(createInputFile('a.txt', bytes))).toBe('Le cœur de l’élève était déjà très léger ce matin.');
});

test('detects the encoding after a long ASCII prefix', async () => {
  for (const length of [65_530, 65_535, 300_000]) {
    const text = 've bir de '.repeat(30_000).slice(0, length) + TURKISH.repeat(20);
    expect(await readText(createInputFile('a.txt', encodeText(text, 'windows-1254')))).toBe(text);
    expect(await readText(createInputFile('a.txt', text))).toBe(text);
  }
});

test('the encoding option overrides detection', async () => {
  const file = createInputFile('a.txt', encodeText('мир', 'koi8-r'));
  expect((await importTestCorpus(file, { encoding: 'koi8-r' })).texts).toEqual(['мир']);
  expect((await importTestCorpus(file, { encoding: 'windows-1251' })).texts).toEqual(['нйт']);
});

test('one invalid byte in UTF-8 is an error, unless the encoding is given', async () => {
  const file = createInputFile(
    'a.txt',
    Buffer.concat([Buffer.from(TURKISH), Buffer.from([0xfd, 32]), Buffer.from(TURKISH)]),
  );
  await expect(importTestCorpus(file)).rejects.toThrow('a.txt starts as utf-8');
  expect((await importTestCorpus(file, { encoding: 'utf-8', language: 'tr' })).texts[0]).toMatch(/güzeldi ışık çağı/);
});

test.each([
  ['tr', 'IŞIK İstanbul', 'ışık istanbul'],
  ['tr', 'İstanbul çağı'.normalize('NFD'), 'istanbul çağı'],
  ['fr', 'Été déjà'.normalize('NFD'), 'été déjà'],
  ['fa', 'می\u200cخواهم کتاب\u200cها', 'می\u200cخواهم کتاب\u200cها'],
  ['ar', 'كتـــاب كِتَابٌ كتاب', 'كتاب كتاب كتاب'],
  ['en', 'for\u00admal \ufb01rst', 'formal first'],
  ['en', '__proto__ constructor toString', 'proto constructor tostring'],
])('%s: %s', async (language, text, words) => {
  expect((await importTestCorpus(createInputFile('a.txt', text), { language })).texts).toEqual([words]);
});

test('multi-byte letters and quoted line breaks are the same at any chunk size', async () => {
  const rows = Array.from({ length: 9000 }, (_, row) => [1900 + (row % 100), `çağ 𝒳ı\r\nМосква w${row}`]);
  const csv = 'year,text\r\n' + rows.map(([year, text]) => `${year},"${text}"\r\n`).join('');
  const expected = rows.map(([year], row) => [year, `çağ xı москва w${row}`]);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 50, max: 400_000 }), fc.nat(40), async (size, shift) => {
      expect((await importTestCorpus(createInputFile('a.csv', '\n'.repeat(shift) + csv, size))).dated).toEqual(
        expected,
      );
    }),
    { numRuns: 5 },
  );
});

test.each([' ', ',', '\t', '\u00a0'])('a whole book on one line keeps every word, separated by %j', async (gap) => {
  const words = Array.from({ length: 200_000 }, (_, word) => `word${word % 997}`);
  expect((await importTestCorpus(createInputFile('book.txt', words.join(gap)))).texts[0] === words.join(' ')).toBe(
    true,
  );
});
