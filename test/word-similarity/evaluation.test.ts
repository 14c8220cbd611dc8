import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeComparison, describeCoverage } from '../../src/i18n/reports/word-similarity';
import { Random } from '../../src/numeric/random';
import { computeQuantile, computeSpearman, range } from '../../src/numeric/statistics';
import { estimateSpearman, RESAMPLE_COUNT } from '../../src/word-similarity/evaluation/bootstrap';
import {
  buildEvaluationReport,
  DEFAULT_EVALUATION_SETTINGS,
  listRankErrors,
} from '../../src/word-similarity/evaluation/report';
import { scorePairs } from '../../src/word-similarity/evaluation/score-pairs';
import { VectorLookup } from '../../src/word-similarity/evaluation/vector-lookup';
import { getRareGroup } from '../../src/word-similarity/pairs/rare-words';
import { readPairSet } from '../../src/word-similarity/pairs/read-pair-set';
import { createInputFile } from '../support/files';
import { readFixture, readModel } from '../support/meaning';

const gensim = JSON.parse(readFixture('gensim.json'));

async function evaluateFixture(model, settings = {}, ignoreCase = false) {
  const { set } = await readPairSet(createInputFile('pairs.tsv', readFixture('pairs.tsv')), 'rated');
  const scores = await scorePairs(new VectorLookup(await readModel(model)), set.pairs, ignoreCase);
  return buildEvaluationReport(set, [{ name: model, scores }], { ...DEFAULT_EVALUATION_SETTINGS, ...settings });
}

test('Spearman and coverage equal gensim’s, ties included', async () => {
  const [dropped] = (await evaluateFixture('fasttext.vec')).overall.results;
  expect(dropped.correlations[0].value).toBeCloseTo(gensim.spearman, 6);
  expect(100 - (100 * dropped.coveredCount) / 60).toBeCloseTo(gensim.unknownPercent);
  const [zeroed] = (await evaluateFixture('fasttext.vec', { unseen: 'zero' })).overall.results;
  expect(zeroed.correlations[0].value).toBeCloseTo(gensim.spearmanWithZeros, 6);
});

test('the coverage text describes the treatment of out-of-vocabulary words', async () => {
  const getCoverageText = async (...args) => describeCoverage(await evaluateFixture(...args), 0);
  expect(await getCoverageText('fasttext.bin')).toBe(
    'Covers 60 of 60 pairs. 3 pairs have an unseen word built from subwords.',
  );
  expect(await getCoverageText('fasttext.bin', { unseen: 'drop' })).toMatch(
    /^Covers 57 of 60 pairs. 3 pairs .* left out/,
  );
  expect(await getCoverageText('fasttext.vec', { unseen: 'zero' }, true)).toMatch(
    /^Covers 58 of 60 pairs. 2 pairs .* cosine 0/,
  );
});

test('the interval equals that of a bootstrap that sorts every resample', () => {
  const random = new Random(3);
  const humanScores = range(40).map(() => random.nextInt(6));
  const model = humanScores.map((score) => score + random.nextInt(5));
  const resampler = new Random(9);
  const samples = range(RESAMPLE_COUNT).map(() => {
    const indices = humanScores.map(() => resampler.nextInt(humanScores.length));
    return computeSpearman(
      indices.map((index) => humanScores[index]),
      indices.map((index) => model[index]),
    );
  });
  const { interval } = estimateSpearman(humanScores, model, 9);
  expect(interval).toEqual([0.025, 0.975].map((fraction) => expect.closeTo(computeQuantile(samples, fraction), 10)));
});

test('an estimate is finite, and absent only with under three pairs or a constant column', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1), fc.nat(2)), { maxLength: 14 }), (rows) => {
      const estimate = estimateSpearman(
        rows.map(([x]) => x),
        rows.map(([, y]) => y),
        1,
      );
      const isDefined = rows.length >= 3 && [0, 1].every((side) => new Set(rows.map((row) => row[side])).size > 1);
      expect(estimate !== undefined).toBe(isDefined);
      if (estimate)
        expect([estimate.value, ...(estimate.interval ?? [])].every((value) => Math.abs(value) < 1.0001)).toBe(true);
    }),
  );
});

function createSyntheticReport(noises, settings = {}) {
  const random = new Random(5);
  const scores = range(200).map((index) => index / 20);
  const set = {
    pairs: scores.map((_, index) => [`a${index}`, `b${index}`]),
    scales: [{ name: 'score', scores }],
    attributes: [
      { name: 'third', values: scores.map((_, index) => String(index % 3)) },
      { name: 'half', values: scores.map((_, index) => (index < 100 ? 'low' : 'high')) },
    ],
  };
  const models = Object.entries(noises).map(([name, noise]) => ({
    name,
    scores: { cosines: scores.map((score) => score + noise * random.nextGaussian()), unseen: scores.map(() => 0) },
  }));
  return buildEvaluationReport(set, models, { ...DEFAULT_EVALUATION_SETTINGS, ...settings });
}

test('a much noisier model differs significantly, and an equally noisy one does not', () => {
  const report = createSyntheticReport({ poor: 8, good: 2, equal: 2 });
  const [poorGood, , goodEqual] = report.comparisons.map((comparison) => describeComparison(report, comparison));
  expect(poorGood).toMatch(/good is better than poor/);
  expect(goodEqual).toMatch(/no clear difference/);
});

test('selected slices are united within a facet and intersected across facets', () => {
  const report = createSyntheticReport(
    { model: 1 },
    { slices: ['column:third:0', 'column:third:1', 'column:half:low'] },
  );
  const pairs = range(100).filter((index) => index % 3 < 2);
  expect(report.selectedIndices).toEqual(pairs);
  expect(report.overall.results[0].correlations[0].value).toBe(
    computeSpearman(
      pairs,
      pairs.map((index) => report.models[0].predictions[index]),
    ),
  );
  expect(report.bySlice.find(({ id }) => id === 'column:third:0').pairCount).toBe(34);
});

test('rank errors are in descending order of magnitude', () => {
  const report = createSyntheticReport({ exact: 0 });
  report.models[0].predictions[0] = 99;
  expect(listRankErrors(report, 0, 0)[0]).toEqual({ pairIndex: 0, humanRank: 200, modelRank: 1 });
});

test('rare-word groups have the thresholds 32, 320, 3,200 and 32,000 for 3.2 million types', () => {
  expect([0, 1, 31, 32, 319, 320, 3200, 31_999, 32_000].map((count) => getRareGroup(count, 3_200_000))).toEqual([
    0, 1, 1, 2, 2, 3, 4, 4, 5,
  ]);
});

test('neighbours and analogies equal gensim’s', async () => {
  const lookup = new VectorLookup(await readModel('fasttext.vec'));
  const toExpected = (rows) => rows.map(([word, cosine]) => ({ word, cosine: expect.closeTo(cosine, 5) }));
  expect((await lookup.findNeighbours(['ÇAY'], [], 5)).neighbours).toEqual(toExpected(gensim.nearest));
  expect((await lookup.findNeighbours(['okul', 'deniz'], ['kedi'], 5)).neighbours).toEqual(toExpected(gensim.analogy));
  expect(await lookup.findNeighbours(['çaycı'], [], 5)).toMatchObject({ missingWords: ['çaycı'], neighbours: [] });
});
