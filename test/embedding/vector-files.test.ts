import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseNumbers } from '../../src/embedding/vector-files/parse-numbers';
import { formatMessage } from '../../src/i18n';
import { getRow } from '../../src/numeric/matrix';
import { catchInputError, checkAccepted, createCorruptionArbitrary } from '../support/corruption';
import { createZip } from '../support/import';
import { readFixture, readModel } from '../support/meaning';

const text = readFixture('fasttext.vec').toString();
const parseRows = (lines) =>
  lines
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' '))
    .map(([word, ...values]) => ({ word, values: values.map(Number) }));
const expected = parseRows(text).slice(1);
const getMaxDifference = (a, b) => Math.max(...b.map((value, index) => Math.abs(a[index] - value)));

describe.each([
  ['fasttext.vec', 'word2vec-text', readFixture('fasttext.vec')],
  ['glove.txt', 'glove', Buffer.from(text.slice(text.indexOf('\n') + 1))],
  ['gensim.bin', 'word2vec-binary', readFixture('gensim.bin')],
  ['fasttext.bin', 'fasttext', readFixture('fasttext.bin')],
])('%s', (name, format, bytes) => {
  test.each([1, 7, 65_536])('matches fastText’s vectors in chunks of %i bytes', async (chunkSize) => {
    const model = await readModel(name, bytes, { chunkSize });
    expect(model).toMatchObject({ format, partial: false, notes: [], words: expected.map(({ word }) => word) });
    expect(
      getMaxDifference(
        model.vectors.values,
        expected.flatMap(({ values }) => values),
      ),
    ).toBeLessThan(1e-4);
  });

  test('is read up to maxWords, even when gzipped and misnamed', async () => {
    const model = await readModel('model.dat.gz', gzipSync(bytes), { maxWords: 5, chunkSize: 100 });
    expect(model).toMatchObject({ format, partial: true, vectors: { rows: 5, columns: 10 } });
    expect(getMaxDifference(getRow(model.vectors, 4), expected[4].values)).toBeLessThan(1e-4);
  });

  test('is rejected or keeps its undamaged words, with finite vectors, however it is damaged', async () => {
    const check = (model, contents) => {
      expect(model.vectors.values.length).toBe(model.words.length * model.vectors.columns);
      expect(model.vectors.values.every(Number.isFinite)).toBe(true);
      const isIntact = ({ word, values }) => {
        const row = model.words.indexOf(word);
        // One byte of a fastText subword table or header can change every vector.
        return row >= 0 && (format === 'fasttext' || getMaxDifference(getRow(model.vectors, row), values) < 1e-4);
      };
      // A changed separator can affect the words on both sides of it.
      const changedCount = contents.filter((byte, offset) => byte !== bytes[offset]).length;
      const isTruncatedGlove = format === 'glove' && contents.length < bytes.length;
      const completeCount = isTruncatedGlove ? contents.filter((byte) => byte === 10).length : expected.length;
      expect(expected.filter(isIntact).length).toBeGreaterThanOrEqual(completeCount - 2 * changedCount);
    };
    const read = (contents) => readModel(name, contents);
    await checkAccepted(createCorruptionArbitrary(Uint8Array.from(bytes)), read, check, {
      minAccepted: 3,
      numRuns: 150,
    });
  });

  // GloVe has no header, so truncation at a line break is undetectable.
  if (format === 'glove') return;
  test('is rejected when truncated anywhere before its last vector', async () => {
    const requiredLength = format === 'fasttext' ? bytes.length - 29 * 40 - 18 : bytes.length - 15;
    expect((await readModel(name, bytes)).words).toHaveLength(29);
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 6, max: requiredLength }), async (length) => {
        expect(await catchInputError(readModel(name, bytes.subarray(0, length)))).toBeUndefined();
      }),
    );
  });
});

test('a text model with a control byte in its first vector is rejected, not read as binary', async () => {
  await expect(readModel('m.vec', text.replace('-0.', '\x000.'))).rejects.toThrow(/m.vec, line 2: .* is not a number/);
});

test('a zipped model opens, and an archive of several is rejected', async () => {
  expect((await readModel('m.zip', await createZip([['m.bin', readFixture('fasttext.bin')]]))).format).toBe('fasttext');
  await expect(
    readModel(
      'm.zip',
      await createZip([
        ['a.vec', text],
        ['b.vec', text],
      ]),
    ),
  ).rejects.toThrow(/m.zip holds 2 files/);
});

test('out-of-vocabulary Turkish words get the vectors that fastText prints', async () => {
  const model = await readModel('fasttext.bin');
  const oovRows = parseRows(readFixture('unseen.txt').toString());
  expect(oovRows).toHaveLength(7);
  for (const { word, values } of oovRows) {
    expect(model.words).not.toContain(word);
    expect(getMaxDifference(await model.compose(word), values)).toBeLessThan(1e-4);
  }
});

test.each([
  [11, 'supervised', false],
  [12, 'supervised', true],
  [11, 'skipgram', true],
])('a fastText model of version %i, %s, has subwords: %s', async (version, kind, hasSubwords) => {
  const bytes = readFixture('fasttext.bin');
  bytes.writeInt32LE(version, 4);
  bytes.writeInt32LE({ skipgram: 2, supervised: 3 }[kind], 36);
  // The file ends with 29 word rows, 701 bucket rows, a 17-byte header and 29 output rows, at 40 bytes a row.
  const inputOffset = bytes.length - (29 + 701 + 29) * 40 - 17;
  const wordRows = Array.from({ length: 290 }, (_, index) => bytes.readFloatLE(inputOffset + 4 * index));
  const model = await readModel('m.bin', bytes);
  expect(model.compose !== undefined).toBe(hasSubwords);
  const expectedValues = hasSubwords ? expected.flatMap(({ values }) => values) : wordRows;
  expect(getMaxDifference(model.vectors.values, expectedValues)).toBeLessThan(1e-4);
});

test('the original word2vec tool’s newline after each binary vector is not part of the next word', async () => {
  const encodeEntry = (word, ...values) => [
    Buffer.from(`${word} `),
    Buffer.from(Float32Array.from(values).buffer),
    Buffer.from('\n'),
  ];
  const model = await readModel(
    'w.bin',
    Buffer.concat([Buffer.from('2 2\n'), ...encodeEntry('bir', 1, 2), ...encodeEntry('üç', 3, 4)]),
  );
  expect([model.words, [...model.vectors.values]]).toEqual([
    ['bir', 'üç'],
    [1, 2, 3, 4],
  ]);
});

test('words with unusual characters are preserved', async () => {
  const words = ['10\u00a0000', '\u00a0', 'a\u2028b', '. . .', '__proto__', '<img', '=1+1', '42'];
  const model = await readModel(
    'odd.vec',
    `${words.length} 2\r\n${words.map((word) => `${word} 1e-2\t-0,5 \r\n`).join('')}\r\n`,
  );
  expect(model.words).toEqual(words);
  expect([...getRow(model.vectors, 3)]).toEqual([Math.fround(0.01), -0.5]);
});

test.each([
  ['3 2\na 1 2\nb 3 4\n', /m.vec, line 3: the file ends after 2 of its 3 words/],
  ['1 2\na 1 2\nb 3 4\n', /line 3: there are more words/],
  ['a 1 2\n\nb 3\n', /line 3: expected 2 numbers after the word but found 1/],
  ['a 1 2\nb 3 4 5\n', /line 2: expected 2 numbers after the word but found 3/],
  ['a 1 2\nb nan 4\n', /line 2: “nan” is not a number/],
  ['a 1 2\nb 1e99 4\n', /line 2: the vector of “b” has an infinite/],
  ['a 0 0\n', /line 1: “a” has a zero vector/],
  ['word1,word2,score\n', /line 1: this is not a word followed by numbers/],
  ['9000000 300\na 1\n', /too large.*1,666,666 words/],
])('%j is rejected with its line', async (contents, message) => {
  await expect(readModel('m.vec', contents)).rejects.toThrow(message);
});

test('a zero vector and a duplicate word are skipped with a note', async () => {
  const model = await readModel('m.vec', '4 2\na 1 2\npad 0 -0.0\na 5 6\nb 3 4\n');
  expect([model.words, [...model.vectors.values]]).toEqual([
    ['a', 'b'],
    [1, 2, 3, 4],
  ]);
  expect(model.notes.map(formatMessage)).toEqual([
    expect.stringMatching(/line 3: “pad” has a zero vector/),
    expect.stringMatching(/line 4: “a” occurs again/),
  ]);
});

test('numbers are parsed as the platform parses them', () => {
  const formattedNumber = fc
    .tuple(fc.double({ min: -1e6, max: 1e6, noNaN: true }), fc.nat(12))
    .map(([value, digits]) => (digits > 0 ? value.toFixed(digits) : String(value)));
  fc.assert(
    fc.property(fc.array(formattedNumber, { minLength: 1 }), (fields) => {
      const parsed = new Float32Array(fields.length);
      expect(parseNumbers(fields.join(' '), 0, parsed)).toBe(true);
      expect(parsed).toEqual(Float32Array.from(fields, Number));
    }),
  );
});
