import * as tf from '@tensorflow/tfjs-core';
import { selectRows, type Matrix } from '../numeric/matrix';
import type { Random } from '../numeric/random';
import { range } from '../numeric/statistics';
import { Discriminator } from './discriminator';
import type { AdversarialSchedule } from './schedules';

const INPUT_DROPOUT = 0.1;
const LABEL_SMOOTHING = 0.1;
/** The discriminator width up to which Adam uses `discriminatorLearningRate` unscaled. */
const REFERENCE_WIDTH = 128;

/** The binary cross-entropy of each of the two networks. */
export interface AdversarialLosses {
  discriminator: number;
  map: number;
}

/**
 * Alternates two updates: the discriminator learns to distinguish mapped `source` rows from `target` rows, and the
 * linear map learns to make it misclassify them. Call `dispose` to free the tensors.
 */
export class AdversarialTrainer {
  private readonly map: tf.Variable<tf.Rank.R2>;
  private readonly discriminator: Discriminator;
  private readonly optimizers: Record<keyof AdversarialLosses, tf.Optimizer>;

  /** `source` and `target` have unit rows, and `width` is the size of the discriminator's hidden layers. */
  constructor(
    private readonly source: Matrix,
    private readonly target: Matrix,
    initialMap: Matrix,
    width: number,
    private readonly schedule: AdversarialSchedule,
    private readonly random: Random,
  ) {
    const { discriminatorLearningRate, mapLearningRate } = schedule;
    this.map = tf.tidy(() => tf.variable(tf.tensor2d(initialMap.values, [initialMap.rows, initialMap.columns])));
    this.discriminator = new Discriminator(source.columns, width, random);
    // Adam moves every weight by about its learning rate, so a wider layer needs a lower one.
    const scaledLearningRate = discriminatorLearningRate * Math.min(1, REFERENCE_WIDTH / width);
    this.optimizers =
      schedule.optimiser === 'sgd'
        ? { discriminator: new tf.SGDOptimizer(discriminatorLearningRate), map: new tf.SGDOptimizer(mapLearningRate) }
        : {
            discriminator: new tf.AdamOptimizer(scaledLearningRate, 0.5, 0.99),
            map: new tf.AdamOptimizer(mapLearningRate, 0.5, 0.99),
          };
  }

  /** Runs `stepCount` steps and returns their mean losses. It reads from the backend only once, at the end. */
  async trainSteps(stepCount: number): Promise<AdversarialLosses> {
    let totalLosses: tf.Tensor = tf.zeros([2]);
    for (let step = 0; step < stepCount; step++) {
      const previousTotal = totalLosses;
      totalLosses = tf.tidy(() => {
        const discriminatorLosses = range(this.schedule.discriminatorSteps).map(() => this.updateDiscriminator());
        return tf.add(previousTotal, tf.stack([discriminatorLosses[0], this.updateMap()]));
      });
      previousTotal.dispose();
    }
    const [discriminator, map] = await totalLosses.data();
    totalLosses.dispose();
    return { discriminator: discriminator / stepCount, map: map / stepCount };
  }

  /** Returns a copy of the current map. */
  async readMap(): Promise<Matrix> {
    const [rows, columns] = this.map.shape;
    return { rows, columns, values: Float32Array.from(await this.map.data()) };
  }

  dispose(): void {
    tf.dispose([this.map, ...this.discriminator.parameters]);
    Object.values(this.optimizers).forEach((optimizer) => optimizer.dispose());
  }

  private sampleBatch(matrix: Matrix): tf.Tensor2D {
    const { rows, columns, values } = selectRows(
      matrix,
      range(this.schedule.batchSize).map(() => this.random.nextInt(matrix.rows)),
    );
    // Scaling unit rows to a variance of 1 per coordinate lets the discriminator learn from its first steps.
    return tf.mul(tf.tensor2d(values, [rows, columns]), Math.sqrt(columns));
  }

  private updateDiscriminator(): tf.Scalar {
    const { batchSize } = this.schedule;
    const inputs = tf.concat([
      tf.matMul<tf.Tensor2D>(this.sampleBatch(this.source), this.map),
      this.sampleBatch(this.target),
    ]);
    const dropoutMask = new Float32Array(inputs.size).map(() =>
      this.random.nextFloat() < INPUT_DROPOUT ? 0 : 1 / (1 - INPUT_DROPOUT),
    );
    const labels = new Float32Array(2 * batchSize).fill(LABEL_SMOOTHING).fill(1 - LABEL_SMOOTHING, 0, batchSize);
    const pass = this.discriminator.evaluateBatch(
      tf.mul(inputs, tf.tensor2d(dropoutMask, inputs.shape)),
      tf.tensor2d(labels, [2 * batchSize, 1]),
    );
    const { parameters } = this.discriminator;
    this.optimizers.discriminator.applyGradients(
      pass.computeParameterGradients().map((tensor, index) => ({ name: parameters[index].name, tensor })),
    );
    return pass.loss;
  }

  private updateMap(): tf.Scalar {
    const { batchSize, orthogonalizationRate } = this.schedule;
    const batch = this.sampleBatch(this.source);
    const pass = this.discriminator.evaluateBatch(tf.matMul(batch, this.map), tf.fill([batchSize, 1], LABEL_SMOOTHING));
    this.optimizers.map.applyGradients([
      { name: this.map.name, tensor: tf.matMul(tf.transpose(batch), pass.computeInputGradient()) },
    ]);
    const cubicTerm = tf.matMul(tf.matMul(this.map, tf.transpose(this.map)), this.map);
    this.map.assign(tf.sub(tf.mul(this.map, 1 + orthogonalizationRate), tf.mul(cubicTerm, orthogonalizationRate)));
    return pass.loss;
  }
}
