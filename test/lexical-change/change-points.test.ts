import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bootstrapCrossover, findCrossover } from '../../src/lexical-change/change-points/crossover';
import { findOrderChanges, findSegments } from '../../src/lexical-change/change-points/segmentation';
import { computeFrequencySeries } from '../../src/lexical-change/frequency/frequency-series';
import { FrequencyTable } from '../../src/lexical-change/frequency/frequency-table';
import { rankByEnergy, selectEnergyCandidates } from '../../src/lexical-change/ranking/energy';
import { computeGSquared } from '../../src/numeric/statistics';

const findChangePoints = (oldCounts, newCounts) =>
  findSegments(Float64Array.from(oldCounts), Float64Array.from(newCounts), 1)
    .slice(1)
    .map(({ start }) => start);

/** Two periods of five documents of 1,000 words. */
function createFrequencyTable(rows) {
  const table = { binStarts: [0, 5, 10], binTokens: Array(10).fill(1000), capitalShares: [] };
  return new FrequencyTable({
    ...table,
    words: Object.keys(rows),
    binCounts: Uint32Array.from(Object.values(rows).flat()),
  });
}

test('G² matches a worked example', () => {
  // 2 × (2 × 30 ln 1.5 + 2 × 10 ln 0.5)
  expect(computeGSquared(30, 40, 10, 40)).toBeCloseTo(20.93, 2);
});

test('findOrderChanges returns every change of order and ignores ties', () => {
  expect(findOrderChanges([5, 3, 3, 1, 9], [1, 3, 4, 2, 0])).toEqual([2, 4]);
});

test('sampling noise gives no change point, and a reversal gives two', () => {
  expect(findChangePoints([52, 48, 51, 47], [48, 52, 49, 53])).toEqual([]);
  expect(findChangePoints([90, 80, 11, 13, 2], [2, 9, 14, 12, 70])).toHaveLength(1);
  expect(findChangePoints([50, 5, 4, 60], [1, 40, 50, 3])).toEqual([1, 3]);
});

test('a switch across periods without either word is dated to the first that has the new one', () => {
  expect(findChangePoints([40, 0, 0, 1], [0, 0, 0, 40])).toEqual([3]);
});

test('a crossover has the statistics of the example in docs/time-method.md', () => {
  const frequencies = new FrequencyTable({
    words: ['a', 'b'],
    binStarts: [0, 1, 2, 3, 4],
    binTokens: Array(4).fill(1024),
    binCounts: Uint32Array.of(50, 45, 6, 2, 1, 5, 40, 55),
  });
  const { segments, gSquared, logOddsRatio } = findCrossover(frequencies, 0, 1);
  expect(segments.map(({ start }) => start)).toEqual([0, 2]);
  expect(gSquared).toBeCloseTo(181.0, 1);
  expect(logOddsRatio).toBeCloseTo(5.9, 1);
});

test('findCrossover is symmetric in its two words', () => {
  const row = fc.array(fc.nat(30), { minLength: 10, maxLength: 10 });
  let crossoverCount = 0;
  fc.assert(
    fc.property(row, row, (a, b) => {
      const frequencies = createFrequencyTable({ a: a.map((count, bin) => (bin < 5 ? 3 * count : count)), b });
      const crossover = findCrossover(frequencies, 0, 1);
      expect(crossover).toEqual(findCrossover(frequencies, 1, 0));
      if (crossover) crossoverCount++;
    }),
    { numRuns: 500 },
  );
  expect(crossoverCount).toBeGreaterThan(10);
});

test('occurrences in one document are weaker evidence than the same number in five', () => {
  const frequencies = createFrequencyTable({
    uniform: [10, 10, 10, 10, 10, 0, 0, 0, 0, 0],
    clustered: [50, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    new: [1, 1, 1, 1, 1, 8, 8, 8, 8, 8],
  });
  expect(bootstrapCrossover(frequencies, findCrossover(frequencies, 0, 2))).toEqual({
    confidence: 1,
    interval: [1, 1],
  });
  expect(findCrossover(frequencies, 1, 2)).toBeUndefined();
  const [uniform, clustered] = ['uniform', 'clustered'].map(
    (word) => computeFrequencySeries(frequencies.binned, word).byPeriod[0],
  );
  // The score interval of a Poisson count of 50 is 37.9 to 65.9.
  expect([uniform.low, uniform.rate, uniform.high].map((rate) => Math.round(rate / 20) / 10)).toEqual([37.9, 50, 65.9]);
  expect(clustered.high).toBeGreaterThan(3 * uniform.high);
  expect(computeFrequencySeries(frequencies.binned, '*r*').byPeriod[0].count).toBe(100);
});

test('energy follows Algorithm 1', () => {
  const neighbours = [
    [
      { word: 'a', inPeriod: 0.6, global: 0.2 },
      { word: 'b', inPeriod: 0.5, global: 0.9 },
    ],
    [{ word: 'a', inPeriod: 0.4, global: 0.2 }],
  ];
  const listEnergies = (settings) =>
    selectEnergyCandidates(neighbours, settings).map(
      ({ word, period, energy }) => `${word} ${period} ${energy.toFixed(2)}`,
    );
  expect(listEnergies({ alpha: 0.75, theta: 0.4, k: 10 })).toEqual(['b 0 0.60', 'a 0 0.50']);
  expect(listEnergies({ alpha: 0.75, theta: 0.3, k: 1 })).toEqual(['a 0 0.50', 'a 1 0.35']);
  expect(rankByEnergy(neighbours, { alpha: 1, theta: 0, k: 10 }).map(({ word }) => word)).toEqual(['a', 'b']);
});
