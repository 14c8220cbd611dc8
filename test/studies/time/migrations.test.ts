import { expect, test } from 'vitest';
import { migrateRankingFeatures, migrateValidation } from '../../../src/studies/time/migrations';
import { ResultReader } from '../../../src/studies/time/result/result-reader';
import { readProject } from '../../support/project';

test('the ranking features of a version-1 project are migrated, and rank its own findings', async () => {
  const { study, store, artifacts } = await readProject('test/fixtures/stored/v1/time.isogloss');
  const result = artifacts.get(study.state.resultKey);
  const features = artifacts.get(result.analysisKey);
  const wordCount = features.profiles.vectors.rows;
  for (const direction of ['forwards', 'backwards']) {
    const { logRatio, gSquared, logRate } = features.rises[direction];
    const { indices, hubness } = features.nearestCandidates[direction];
    expect([logRatio, gSquared, logRate, hubness].map(({ length }) => length)).toEqual(Array(4).fill(wordCount));
    expect(indices).toHaveLength(10 * wordCount);
  }
  expect(features.profiles.splitWords).toHaveLength(features.profiles.selfSimilarities.length);
  expect(migrateRankingFeatures(features)).toBe(features);

  const [finding] = result.findings;
  const [[best]] = await new ResultReader(store, result).rankCandidates([finding.old], 'forwards');
  expect(best.word).toBe(finding.new);
});

test('each version-1 field of the ranking features keeps its value under its new name', () => {
  const rises = { size: [1], evidence: [2], level: [3] };
  const migrated = migrateRankingFeatures({
    profiles: { vectors: 'vectors', compared: [4], selfSimilarities: [5] },
    rises: { forwards: rises, backwards: { ...rises, size: [-1] } },
    counterparts: { forwards: { nearest: [6], hubness: [7] }, backwards: { nearest: [8], hubness: [9] } },
  });
  expect(migrated).toEqual({
    profiles: { vectors: 'vectors', splitWords: [4], selfSimilarities: [5] },
    rises: {
      forwards: { logRatio: [1], gSquared: [2], logRate: [3] },
      backwards: { logRatio: [-1], gSquared: [2], logRate: [3] },
    },
    nearestCandidates: { forwards: { indices: [6], hubness: [7] }, backwards: { indices: [8], hubness: [9] } },
  });
});

test('a version-1 validation gets `rank` for `place`, once', () => {
  const examples = [1, null].map((place) => ({ word: 'mektep', place }));
  const migrated = migrateValidation({ file: 'pairs.csv', examples });
  expect(migrated).toEqual({ file: 'pairs.csv', examples: [1, null].map((rank) => ({ word: 'mektep', rank })) });
  expect(migrateValidation(migrated)).toBe(migrated);
});
