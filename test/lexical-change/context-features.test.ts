import { expect, test } from 'vitest';
import { LINE_BREAK } from '../../src/corpus/token-stream';
import { computeCcaProjection } from '../../src/lexical-change/context-features/cca-projection';
import { computeContextVectors } from '../../src/lexical-change/context-features/context-vectors';
import { countCooccurrences } from '../../src/lexical-change/context-features/cooccurrences';
import { splitOccurrences } from '../../src/lexical-change/context-features/profiles';
import { FrequencyTable } from '../../src/lexical-change/frequency/frequency-table';
import { createIdentity, getRow } from '../../src/numeric/matrix';
import { Random } from '../../src/numeric/random';
import { range } from '../../src/numeric/statistics';

const WORD_INDEX_BY_ID = Int32Array.of(0, 1, 2, 3);

function createTokens(ids) {
  return { chunkCount: 1, readChunk: async () => Int32Array.from(ids) };
}

test('context vectors are weighted by PPMI and stop at a line break', async () => {
  const tokens = createTokens([0, 1, 2, LINE_BREAK, 3]);
  const views = [];
  for await (const view of computeContextVectors(
    tokens,
    WORD_INDEX_BY_ID,
    new Float64Array(4).fill(1),
    createIdentity(4),
  ))
    views.push(view);
  // Each word is the only context of its neighbour in a view, and has probability 1/4.
  const ppmi = Math.fround(Math.log(4));
  expect(views.map((view) => [...getRow(view, 2)])).toEqual([
    [0, ppmi, 0, 0],
    [0, 0, 0, 0],
    [ppmi, 0, 0, 0],
  ]);
});

test('co-occurrences are counted within three tokens on both sides', async () => {
  const tokens = createTokens([1, 0, 2, 2, 1, 3]);
  const pairs = [1, 3].map((word) => [0, word]);
  expect([...(await countCooccurrences(tokens, WORD_INDEX_BY_ID, pairs))]).toEqual([2, 0]);
  const reason = new Error('cancelled');
  await expect(countCooccurrences(tokens, WORD_INDEX_BY_ID, pairs, { signal: AbortSignal.abort(reason) })).rejects.toBe(
    reason,
  );
});

test('CCA keeps a correlated dimension and suppresses an uncorrelated one of higher variance', () => {
  const random = new Random(1);
  const signal = range(500).map(() => random.nextGaussian());
  const [early, late] = range(2).map(() => ({
    rows: signal.length,
    columns: 2,
    values: Float32Array.from(signal.flatMap((value) => [5 * random.nextGaussian(), value])),
  }));
  const [noiseWeight, signalWeight] = computeCcaProjection(early, late, 1).values;
  expect(Math.abs(signalWeight)).toBeGreaterThan(20 * Math.abs(noiseWeight));
});

test('occurrences are split at the period boundary nearest to their median', () => {
  const frequencies = new FrequencyTable({
    words: ['a', 'b'],
    binStarts: [0, 1, 2, 3],
    binTokens: [100, 100, 100],
    binCounts: Uint32Array.of(10, 10, 30, 40, 5, 5),
  });
  expect([0, 1].map((word) => splitOccurrences(frequencies, word))).toEqual([
    { splitPeriod: 2, minCount: 20 },
    { splitPeriod: 1, minCount: 10 },
  ]);
});
