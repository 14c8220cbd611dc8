import * as tf from '@tensorflow/tfjs-core';
import type { Random } from '../numeric/random';

const NEGATIVE_SLOPE = 0.2;

/** The result of one forward and backward pass. Gradients are of `loss`, and are computed on demand. */
export interface DiscriminatorPass {
  loss: tf.Scalar;
  /** Returns them in the order of `Discriminator.parameters`. */
  computeParameterGradients(): tf.Tensor[];
  computeInputGradient(): tf.Tensor2D;
}

/**
 * A binary classifier of mapped against target vectors, with two hidden layers of `width` leaky ReLUs. Backpropagation
 * is written out with explicit transposes, because tfjs's automatic gradients are six times slower on WebAssembly.
 */
export class Discriminator {
  private readonly weights: tf.Variable<tf.Rank.R2>[];
  private readonly biases: tf.Variable[];

  constructor(dimensions: number, width: number, random: Random) {
    const shapes: [number, number][] = [
      [dimensions, width],
      [width, width],
      [width, 1],
    ];
    this.weights = shapes.map(([inputSize, outputSize]) => {
      const values = Float32Array.from(
        { length: inputSize * outputSize },
        () => (2 * random.nextFloat() - 1) / Math.sqrt(inputSize),
      );
      return tf.tidy(() => tf.variable(tf.tensor2d(values, [inputSize, outputSize])));
    });
    this.biases = shapes.map(([, outputSize]) => tf.tidy(() => tf.variable(tf.zeros([outputSize]))));
  }

  get parameters(): tf.Variable[] {
    return [...this.weights, ...this.biases];
  }

  /** Computes the mean cross-entropy against `labels`: each row's probability of being mapped. Call it inside `tf.tidy`. */
  evaluateBatch(batch: tf.Tensor2D, labels: tf.Tensor2D): DiscriminatorPass {
    const [w1, w2, w3] = this.weights;
    const [b1, b2, b3] = this.biases;
    const hidden1 = tf.leakyRelu<tf.Tensor2D>(tf.add<tf.Tensor2D>(tf.matMul(batch, w1), b1), NEGATIVE_SLOPE);
    const hidden2 = tf.leakyRelu<tf.Tensor2D>(tf.add<tf.Tensor2D>(tf.matMul(hidden1, w2), b2), NEGATIVE_SLOPE);
    const logits = tf.add<tf.Tensor2D>(tf.matMul(hidden2, w3), b3);

    const backpropagate = (gradient: tf.Tensor2D, weights: tf.Tensor2D): tf.Tensor2D =>
      tf.matMul(gradient, tf.transpose(weights));
    const delta3 = tf.div<tf.Tensor2D>(tf.sub(tf.sigmoid(logits), labels), batch.shape[0]);
    const delta2 = tf.mul<tf.Tensor2D>(backpropagate(delta3, w3), tf.step(hidden2, NEGATIVE_SLOPE));
    const delta1 = tf.mul<tf.Tensor2D>(backpropagate(delta2, w2), tf.step(hidden1, NEGATIVE_SLOPE));
    const deltas = [delta1, delta2, delta3];
    return {
      loss: tf.mean(tf.sub(tf.softplus(logits), tf.mul(labels, logits))),
      computeParameterGradients: () => [
        ...[batch, hidden1, hidden2].map((input, layer) => tf.matMul(tf.transpose(input), deltas[layer])),
        ...deltas.map((delta) => tf.sum(delta, 0)),
      ],
      computeInputGradient: () => backpropagate(delta1, w1),
    };
  }
}
