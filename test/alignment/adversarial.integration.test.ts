import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, test } from 'vitest';
import { trainAdversarialMap } from '../../src/alignment/adversarial';
import { evaluateAlignment } from '../../src/alignment/anchors';
import { solveProcrustes } from '../../src/alignment/procrustes';
import { DEFAULT_SCHEDULE } from '../../src/alignment/schedules';
import { activateTensorBackend } from '../../src/alignment/tensor-backend';
import { pairs, source, target, WORD_COUNT } from '../support/rotated-spaces';

beforeAll(() => activateTensorBackend('wasm', {}));

test('the adversarial map finds the rotation with no pairs, stops early and frees its tensors', async () => {
  const rounds = [];
  const tensorCount = tf.memory().numTensors;
  const map = await trainAdversarialMap(source, target, {
    schedule: DEFAULT_SCHEDULE,
    width: 32,
    seed: 1,
    onRound: (round) => rounds.push(round),
  });
  const procrustesCount = (await evaluateAlignment(source, target, solveProcrustes(source, target, pairs), pairs))
    .onThemselves;
  expect(procrustesCount).toBeGreaterThan(0.9 * WORD_COUNT);
  expect((await evaluateAlignment(source, target, map, pairs)).onThemselves).toBeGreaterThan(0.9 * procrustesCount);
  expect(rounds.at(-1).step).toBeLessThan(DEFAULT_SCHEDULE.maxSteps);
  expect(tf.memory().numTensors).toBe(tensorCount);
});
