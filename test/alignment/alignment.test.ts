import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, test } from 'vitest';
import { evaluateAlignment } from '../../src/alignment/anchors';
import { Discriminator } from '../../src/alignment/discriminator';
import { solveProcrustes } from '../../src/alignment/procrustes';
import { activateTensorBackend } from '../../src/alignment/tensor-backend';
import { createIdentity } from '../../src/numeric/matrix';
import { Random } from '../../src/numeric/random';
import { DIMENSIONS, pairs, rotatedSource, rotation, source, target, WORD_COUNT } from '../support/rotated-spaces';

beforeAll(() => activateTensorBackend('wasm', {}));

test('Procrustes recovers a rotation', () => {
  solveProcrustes(source, rotatedSource, pairs).values.forEach((value, element) =>
    expect(value).toBeCloseTo(rotation.values[element], 3),
  );
});

test('evaluateAlignment reports an incorrect map as failed', async () => {
  expect((await evaluateAlignment(source, target, createIdentity(DIMENSIONS), pairs)).failed).toBe(true);
  expect(await evaluateAlignment(source, target, rotation, pairs)).toMatchObject({ tested: WORD_COUNT, failed: false });
});

test('the discriminator’s gradients match finite differences', () => {
  const discriminator = new Discriminator(3, 4, new Random(1));
  const batch = tf.variable(
    tf.tensor2d([
      [1, -2, 0.5],
      [0.3, 1, -1],
    ]),
  );
  const evaluateBatch = () => discriminator.evaluateBatch(batch, tf.tensor2d([[0.9], [0.1]]));
  const gradients = [...evaluateBatch().computeParameterGradients(), evaluateBatch().computeInputGradient()];
  [...discriminator.parameters, batch].forEach((variable, index) => {
    const values = variable.dataSync();
    const computePerturbedLoss = (element, delta) => {
      variable.assign(
        tf.tensor(
          values.map((value, i) => value + (i === element ? delta : 0)),
          variable.shape,
        ),
      );
      return evaluateBatch().loss.dataSync()[0];
    };
    gradients[index]
      .dataSync()
      .forEach((gradient, element) =>
        expect((computePerturbedLoss(element, 0.002) - computePerturbedLoss(element, -0.002)) / 0.004).toBeCloseTo(
          gradient,
          3,
        ),
      );
    computePerturbedLoss(0, 0);
  });
});
