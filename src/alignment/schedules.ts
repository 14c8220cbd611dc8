/** The hyperparameters of adversarial alignment. A step is one update of the map. */
export interface AdversarialSchedule {
  /** The initial map. */
  start: 'identity' | 'principalAxes';
  optimiser: 'sgd' | 'adam';
  discriminatorLearningRate: number;
  mapLearningRate: number;
  /** The number of discriminator updates per step. */
  discriminatorSteps: number;
  /** The number of rows that a batch takes from each model. */
  batchSize: number;
  /** β in `W ← (1 + β)W − β W Wᵀ W`, which keeps the map W close to orthogonal. */
  orthogonalizationRate: number;
  /** The number of steps between two evaluations of the map. */
  stepsPerRound: number;
  maxSteps: number;
  /** The limit for early stopping. */
  maxRoundsWithoutImprovement: number;
}

/** The hyperparameters of Conneau et al. (2018), which Almahdi (2020) follows. */
export const THESIS_SCHEDULE: AdversarialSchedule = {
  start: 'identity',
  optimiser: 'sgd',
  discriminatorLearningRate: 0.1,
  mapLearningRate: 0.1,
  discriminatorSteps: 5,
  batchSize: 32,
  orthogonalizationRate: 0.001,
  stepsPerRound: 250,
  maxSteps: 20_000,
  maxRoundsWithoutImprovement: 12,
};

/** Converges in a few thousand steps, where `THESIS_SCHEDULE` needs tens of thousands. */
export const DEFAULT_SCHEDULE: AdversarialSchedule = {
  start: 'principalAxes',
  optimiser: 'adam',
  discriminatorLearningRate: 0.002,
  mapLearningRate: 0.01,
  discriminatorSteps: 1,
  batchSize: 64,
  orthogonalizationRate: 0.3,
  stepsPerRound: 200,
  maxSteps: 8000,
  // The criterion often starts with a long plateau.
  maxRoundsWithoutImprovement: 12,
};

/**
 * Returns `schedule` with another `maxSteps`, or unchanged if that is null. A short schedule gets shorter rounds, so that
 * there are about four, and a long one a proportionally higher limit for early stopping.
 */
export function resizeSchedule(schedule: AdversarialSchedule, maxSteps: number | null): AdversarialSchedule {
  if (!maxSteps) return schedule;
  return {
    ...schedule,
    maxSteps,
    stepsPerRound: Math.min(schedule.stepsPerRound, Math.ceil(maxSteps / 4)),
    maxRoundsWithoutImprovement: Math.ceil(
      schedule.maxRoundsWithoutImprovement * Math.max(1, maxSteps / schedule.maxSteps),
    ),
  };
}
