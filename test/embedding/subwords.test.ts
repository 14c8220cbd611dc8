import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildAliasTable, computeKeepThresholds } from '../../src/embedding/sampling';
import { createNgramRowFinder, indexSubwords } from '../../src/embedding/subwords';

function listNgrams(word) {
  const letters = [...`<${word}>`];
  return [3, 4, 5, 6].flatMap((n) => letters.slice(n - 1).map((_, start) => letters.slice(start, start + n).join('')));
}

const vocabulary = fc.uniqueArray(fc.string({ unit: fc.constantFrom(...'abş𝒳'), minLength: 1, maxLength: 8 }), {
  minLength: 1,
  maxLength: 12,
});

test('with merged rows, a step on one word moves every other word exactly as in fastText', () => {
  fc.assert(
    fc.property(vocabulary, (words) => {
      const { starts, rows, weights } = indexSubwords(words).wordRows;
      const listEntries = (word) => [...rows.keys()].slice(starts[word], starts[word + 1]);
      const units = words.map((word) => [`word ${word}`, ...listNgrams(word)]);
      for (const [trained, observed] of words.flatMap((_, a) => words.map((_, b) => [a, b]))) {
        const touched = new Set(listEntries(trained).map((entry) => rows[entry]));
        const displacement = listEntries(observed).reduce(
          (total, entry) => total + (touched.has(rows[entry]) ? weights[entry] : 0),
          0,
        );
        expect(displacement).toBeCloseTo(
          units[observed].filter((unit) => units[trained].includes(unit)).length / units[observed].length,
          5,
        );
      }
    }),
    { numRuns: 40 },
  );
});

test('an out-of-vocabulary word maps to exactly the n-grams that the vocabulary has', () => {
  const words = ['kitap', 'okullar'];
  const known = new Set(words.flatMap(listNgrams));
  const findRows = createNgramRowFinder(indexSubwords(words).ngrams);
  expect(findRows('kitaplar')).toHaveLength(listNgrams('kitaplar').filter((ngram) => known.has(ngram)).length);
  expect(findRows('xyz')).toEqual([]);
});

test('negatives are sampled in proportion to the square root of the count', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 1e6 }), { minLength: 1, maxLength: 30 }), (counts) => {
      const table = buildAliasTable(Uint32Array.from(counts));
      const probabilities = counts.map(() => 0);
      counts.forEach((_, word) => {
        probabilities[word] += table[2 * word] / 2 ** 32 / counts.length;
        probabilities[table[2 * word + 1]] += (1 - table[2 * word] / 2 ** 32) / counts.length;
      });
      const total = counts.reduce((sum, count) => sum + Math.sqrt(count), 0);
      counts.forEach((count, word) => expect(probabilities[word]).toBeCloseTo(Math.sqrt(count) / total, 6));
    }),
  );
});

test('a word of frequency 1% is kept 11% of the time, and a rare one always', () => {
  const [common, rare] = computeKeepThresholds(Uint32Array.of(10_000, 5), 1_000_000);
  expect(common / 2 ** 32).toBeCloseTo(0.11, 6);
  expect(rare).toBe(2 ** 32 - 1);
});
