import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import { trainAdversarialMap } from '../../src/alignment/adversarial';
import { evaluateAlignment } from '../../src/alignment/anchors';
import { DEFAULT_SCHEDULE, resizeSchedule } from '../../src/alignment/schedules';
import { activateTensorBackend } from '../../src/alignment/tensor-backend';
import { pairs, source, target, WORD_COUNT } from '../support/rotated-spaces';

test('the adversarial map trains on WebGPU and recovers a known rotation', async () => {
  await activateTensorBackend('webgpu', {});
  expect(tf.getBackend()).toBe('webgpu');
  const rounds = [];
  const schedule = resizeSchedule(DEFAULT_SCHEDULE, 40);
  const map = await trainAdversarialMap(source, target, {
    schedule,
    width: 32,
    seed: 1,
    onRound: (round) => rounds.push(round),
  });
  // A map that is not updated keeps its criterion, and one that diverges ends the rounds early.
  expect(new Set(rounds.map(({ criterion }) => criterion)).size).toBe(4);
  expect((await evaluateAlignment(source, target, map, pairs)).onThemselves).toBeGreaterThan(0.9 * WORD_COUNT);
});
