import fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeBootstrapIntervals, computeBootstrapReplicates } from '../../src/dialectometry/bootstrap';
import { findDistinctiveSequences } from '../../src/language-distance/distinctive-sequences';
import { computeErrorRates } from '../../src/language-distance/error-rate/error-rates';
import { computeSoundPatternDistances } from '../../src/language-distance/sound-pattern/measure';
import { computeSparseGramMatrix } from '../../src/language-distance/sound-pattern/pattern-vectors';
import { rankNeighbours } from '../../src/language-distance/square-matrix';
import { transcribeText } from '../../src/language-distance/transcription/transcript';
import { Random } from '../../src/numeric/random';
import { range, sum } from '../../src/numeric/statistics';
import { computeSoundDistances, readDeclaration } from '../support/varieties';

/** Returns `wordCount` words sampled with replacement from a declaration. */
function sampleWords(code, wordCount, seed) {
  const words = readDeclaration(code).split(/\s+/);
  const random = new Random(seed);
  return range(wordCount)
    .map(() => words[random.nextInt(words.length)])
    .join(' ');
}

test.each([
  [['azj', 'tuk', 'uzn'], 'tur gag crh kaa kaz kir tat'],
  [['srp'], 'slv mkd bul rus ces pol'],
])('the Latin and Cyrillic versions of %s are mutual nearest neighbours', (languages, relatives) => {
  const codes = [...languages.flatMap((code) => [`${code}_latn`, `${code}_cyrl`]), ...relatives.split(' ')];
  const distance = computeSoundDistances(codes.map(readDeclaration));
  for (const variety of range(2 * languages.length)) expect(rankNeighbours(distance, variety)[0]).toBe(variety ^ 1);
});

test('each variety’s nearest neighbour is in its family, across scripts', () => {
  const families = ['pol bul ukr', 'tur kaz uig_arab', 'fin est krl', 'tgl ceb ilo'].map((codes) => codes.split(' '));
  const distance = computeSoundDistances(families.flat().map(readDeclaration));
  const getFamily = (variety) => Math.floor(variety / 3);
  expect(range(12).map((variety) => getFamily(rankNeighbours(distance, variety)[0]))).toEqual(range(12).map(getFamily));
});

test('a copy has distance zero, and a distance depends on no third text', () => {
  const [turkish, kazakh] = ['tur', 'kaz'].map(readDeclaration);
  const distance = computeSoundDistances([turkish, kazakh, turkish, readDeclaration('eng').slice(0, 400)]);
  expect(distance[0][2]).toBeCloseTo(0, 10);
  expect(distance[0][1]).toBeCloseTo(computeSoundDistances([kazakh, turkish])[0][1], 10);
});

test('a vowel shift gives a positive distance, but less than a consonant shift', () => {
  const text = readDeclaration('fin');
  const [[, raised, lowered, spirantized]] = computeSoundDistances([
    text,
    text.replaceAll('e', 'i'),
    text.replaceAll('i', 'a'),
    text.replaceAll('t', 's'),
  ]);
  expect(raised).toBeGreaterThan(0.001);
  expect(lowered).toBeGreaterThan(raised);
  expect(spirantized).toBeGreaterThan(lowered);
});

test('a small sample is no farther than a large one, but has a wider interval', () => {
  const texts = [sampleWords('tur', 20_000, 1), sampleWords('kaz', 20_000, 2), sampleWords('kaz', 1000, 3)];
  const result = computeSoundPatternDistances(texts.map((text) => transcribeText(text, 'sounds')));
  const { distance } = result;
  expect(Math.abs(distance[0][2] - distance[0][1])).toBeLessThan(0.02);
  expect(distance[1][2]).toBeLessThan(0.03);
  const { low, high } = computeBootstrapIntervals(distance, computeBootstrapReplicates(result, 200, 1));
  expect(low[0][2]).toBeLessThan(distance[0][1]);
  expect(high[0][2]).toBeGreaterThan(distance[0][1]);
  expect(high[0][2] - low[0][2]).toBeGreaterThan(high[0][1] - low[0][1]);
});

test('any texts give finite distances from 0 to 1', () => {
  const word = fc.stringMatching(/^[a-zšаб]{1,30}$/);
  const texts = fc.array(fc.array(word, { minLength: 1, size: 'large' }), { minLength: 2, maxLength: 3 });
  const property = fc.property(texts, (lists) => {
    for (const value of computeSoundDistances(lists.map((words) => words.join(' '))).flat()) {
      expect(value >= 0 && value <= 1).toBe(true);
    }
  });
  fc.assert(property, { numRuns: 25 });
});

test('sparse dot products are those of the dense vectors', () => {
  const rows = fc.array(fc.array(fc.nat(3), { minLength: 6, maxLength: 6 }), { minLength: 1 });
  fc.assert(
    fc.property(rows, (dense) => {
      const sparse = dense.map((row) => ({ indices: range(6).filter((i) => row[i]), values: row.filter(Boolean) }));
      const expected = dense.flatMap((a) => dense.map((b) => sum(a.map((value, i) => value * b[i]))));
      expect([...computeSparseGramMatrix(sparse, 6)]).toEqual(expected);
    }),
  );
});

test('error rates are edits per item of the row’s text', () => {
  const rates = computeErrorRates(
    ['the cat sat\non a mat', 'the bat sat down\non mat'].map((text) => transcribeText(text, 'iso9')),
  );
  expect(rates.word).toEqual([
    [0, 3 / 6],
    [3 / 6, 0],
  ]);
  expect(rates.character).toEqual([
    [0, 8 / 19],
    [8 / 22, 0],
  ]);
});

test('a planted sound change is the top distinctive sequence, with example words', () => {
  const text = readDeclaration('fin');
  const [original, changed] = findDistinctiveSequences(
    [text, text.replaceAll('k', 'g')].map((each) => transcribeText(each, 'sounds')),
  );
  expect([original[0].sequence, changed[0].sequence]).toEqual(['k', 'g']);
  expect(changed[0].examples.filter((word) => word.includes('g'))).toHaveLength(3);
});
