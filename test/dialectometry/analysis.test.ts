import { describe, expect, test } from 'vitest';
import { analyzeDistances } from '../../src/dialectometry/analysis';
import { getLeaves } from '../../src/dialectometry/tree';
import { createDistanceResult } from '../../src/language-distance/measure';
import { perplexityMeasure } from '../../src/language-distance/perplexity/measure';
import { soundPatternMeasure } from '../../src/language-distance/sound-pattern/measure';
import { createSymmetricMatrix, getUpperTriangle } from '../../src/language-distance/square-matrix';
import { transcribeText } from '../../src/language-distance/transcription/transcript';
import { sum } from '../../src/numeric/statistics';
import { readDeclaration } from '../support/varieties';

/** The fraction of differing answers in a word list: a measure with no text and no n-gram model. */
const categoricalMeasure = {
  name: 'categorical',
  resamplingUnit: 'item',
  compute: async (answers) =>
    createDistanceResult(answers[0].length, (weights) =>
      createSymmetricMatrix(
        answers.length,
        (a, b) => sum(weights.filter((_, item) => answers[a][item] !== answers[b][item])) / sum(weights),
      ),
    ),
};

const transcripts = ['tur', 'azj_latn', 'spa', 'glg'].map((code) => transcribeText(readDeclaration(code), 'sounds'));
const runtime = { threadCount: 1 };
const listClades = (node) => [getLeaves(node).sort(), ...node.children.flatMap(listClades)];

// In each input, varieties 0 and 1 are close, and so are 2 and 3.
describe.each([
  ['sound-pattern', soundPatternMeasure, transcripts, {}],
  [
    'perplexity',
    perplexityMeasure,
    transcripts,
    { order: 3, smoothing: 'kneser-ney', k: 1, heldOut: true, runtime, backend: 'wasm' },
  ],
  ['categorical', categoricalMeasure, ['aaaaaaaaaaaa', 'aaaaaaaaaabb', 'ccccccccaaaa', 'ccccccddaaaa'], {}],
])('the %s measure', async (_, measure, input, options) => {
  const result = await measure.compute(input, options);

  test('gives symmetric positive distances that do not depend on the scale of the weights', () => {
    const { distance, unitCount, computeWeightedDistance } = result;
    expect(distance).toEqual(createSymmetricMatrix(4, (a, b) => distance[a][b]));
    expect(Math.min(...getUpperTriangle(distance))).toBeGreaterThan(0);
    expect(computeWeightedDistance(new Array(unitCount).fill(2))).toEqual(distance);
  });

  test('gives a supported tree, intervals and layouts, reproducibly for a seed', () => {
    const analysis = analyzeDistances(result, { replicates: 50, seed: 1 });
    const { distance, interval, tree, spanningTree, scaling, springs } = analysis;
    expect(listClades(tree)).toEqual(
      expect.arrayContaining([
        [0, 1],
        [2, 3],
      ]),
    );
    for (const { support } of tree.children) expect(support).toBeGreaterThan(0.9);
    expect(interval.low[0][2]).toBeLessThan(distance[0][2]);
    expect(interval.high[0][2]).toBeGreaterThan(distance[0][2]);
    expect([spanningTree.length, scaling.points.length, springs.length]).toEqual([3, 4, 4]);
    expect(analyzeDistances(result, { replicates: 50, seed: 1 })).toEqual(analysis);
    expect(analyzeDistances(result, { replicates: 50, seed: 2 }).interval).not.toEqual(interval);
    expect(analyzeDistances(result, { replicates: 0 }).interval).toBeUndefined();
  });

  test('rejects with the reason of an aborted signal', async () => {
    const task = { signal: AbortSignal.abort(new Error('aborted')) };
    const run = async () => analyzeDistances(await measure.compute(input, options, task), {}, task);
    await expect(run()).rejects.toThrow('aborted');
  });
});
