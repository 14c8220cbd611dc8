import type { DisplayText } from '../../core/message';
import type { TaskOptions } from '../../core/task';
import { computeRanks } from '../../numeric/statistics';
import type { PairSet } from '../pairs/pair-set';
import { estimateSpearman, estimateSpearmanDifference, type Estimate } from './bootstrap';
import { selectPairs, type Facet } from './facet';
import { buildPairFacets } from './pair-facets';
import { applyOovPolicy, isPairCovered, type OovPolicy, type ScoredModel } from './score-pairs';

export interface EvaluationSettings {
  /** The margin t that defines the relation types of the Sim-Rel space, in rating points. */
  margin: number;
  /** The policy for pairs with an out-of-vocabulary word. */
  unseen: OovPolicy;
  /** The ids of the slices to which the report is restricted. See `selectPairs`. */
  slices: string[];
  /** The seed of the bootstrap. */
  seed: number;
}

export const DEFAULT_EVALUATION_SETTINGS: EvaluationSettings = { margin: 2, unseen: 'subwords', slices: [], seed: 1 };

export interface ModelPredictions {
  name: string;
  /** One per pair of the set; null if the OOV policy excludes the pair. */
  predictions: (number | null)[];
  /** The number of out-of-vocabulary words in each pair. */
  oovCounts: number[];
}

/** One model's result on one slice. */
export interface ModelResult {
  /** The number of pairs for which the model gives a cosine. */
  coveredCount: number;
  /** The number of covered pairs with a vector composed from subwords. */
  composedCount: number;
  /** Spearman's correlation with each score column; undefined for too few pairs or constant values. */
  correlations: (Estimate | undefined)[];
}

export interface SliceResult {
  pairCount: number;
  /** One per model. */
  results: ModelResult[];
}

export interface ModelComparison {
  modelIndices: [first: number, second: number];
  /** An index into the set's score columns. */
  scaleIndex: number;
  /** The number of pairs for which both models have a prediction. */
  pairCount: number;
  /** The first model's correlation minus the second's, on those pairs. */
  difference?: Estimate;
}

export interface EvaluationReport {
  set: PairSet;
  settings: EvaluationSettings;
  models: ModelPredictions[];
  facets: Facet[];
  /** The indices of the pairs that `settings.slices` select. `overall`, `bySlice` and `comparisons` use only these. */
  selectedIndices: number[];
  overall: SliceResult;
  /** One per slice of each facet. */
  bySlice: (SliceResult & { id: string; label: DisplayText; facetId: string; facetLabel: DisplayText })[];
  /** One per pair of models and score column. */
  comparisons: ModelComparison[];
}

/** A pair's ranks among the selected pairs that have a prediction. Rank 1 is the closest pair. */
export interface RankError {
  pairIndex: number;
  humanRank: number;
  modelRank: number;
}

function selectValues(values: (number | null)[], indices: number[]): number[] {
  return indices.map((index) => values[index]!);
}

function compareModels(
  set: PairSet,
  models: ModelPredictions[],
  pairIndices: number[],
  seed: number,
): ModelComparison[] {
  const comparisons: ModelComparison[] = [];
  for (let first = 0; first < models.length; first++) {
    for (let second = first + 1; second < models.length; second++) {
      const predictions = [models[first].predictions, models[second].predictions];
      const sharedIndices = pairIndices.filter((index) => predictions.every((values) => values[index] !== null));
      const [firstScores, secondScores] = predictions.map((values) => selectValues(values, sharedIndices));
      for (const [scaleIndex, { scores }] of set.scales.entries()) {
        const difference = estimateSpearmanDifference(
          selectValues(scores, sharedIndices),
          firstScores,
          secondScores,
          seed,
        );
        comparisons.push({ modelIndices: [first, second], scaleIndex, pairCount: sharedIndices.length, difference });
      }
    }
  }
  return comparisons;
}

/** Correlates each of `scoredModels` with each score column of `set`, overall and by slice, and compares the models. */
export function buildEvaluationReport(
  set: PairSet,
  scoredModels: ScoredModel[],
  settings = DEFAULT_EVALUATION_SETTINGS,
  task: TaskOptions = {},
): EvaluationReport {
  const { unseen: oovPolicy, seed } = settings;
  const models = scoredModels.map(({ name, scores }) => ({
    name,
    predictions: applyOovPolicy(scores, oovPolicy),
    oovCounts: scores.unseen,
  }));
  const facets = buildPairFacets(set, settings.margin, scoredModels);
  const selectedIndices = selectPairs(set.pairs.length, facets, settings.slices);

  const evaluateSlice = (pairIndices: number[]): SliceResult => ({
    pairCount: pairIndices.length,
    results: models.map(({ predictions, oovCounts }, modelIndex) => {
      task.signal?.throwIfAborted();
      const covered = pairIndices.filter((index) => isPairCovered(scoredModels[modelIndex].scores, oovPolicy, index));
      const predicted = pairIndices.filter((index) => predictions[index] !== null);
      return {
        coveredCount: covered.length,
        composedCount: covered.filter((index) => oovCounts[index] > 0).length,
        correlations: set.scales.map(({ scores }) =>
          estimateSpearman(selectValues(scores, predicted), selectValues(predictions, predicted), seed),
        ),
      };
    }),
  });

  const selected = new Set(selectedIndices);
  const bySlice = facets.flatMap((facet) =>
    facet.slices.map(({ id, label, members }) => ({
      id,
      label,
      facetId: facet.id,
      facetLabel: facet.label,
      ...evaluateSlice(members.filter((index) => selected.has(index))),
    })),
  );
  const comparisons = compareModels(set, models, selectedIndices, seed);
  return {
    set,
    settings,
    models,
    facets,
    selectedIndices,
    overall: evaluateSlice(selectedIndices),
    bySlice,
    comparisons,
  };
}

/** Returns the ranks of the pairs by one model and one score column, in descending order of absolute difference. */
export function listRankErrors(
  { set, models, selectedIndices }: EvaluationReport,
  modelIndex: number,
  scaleIndex: number,
): RankError[] {
  const { predictions } = models[modelIndex];
  const pairIndices = selectedIndices.filter((index) => predictions[index] !== null);
  const [humanRanks, modelRanks] = [set.scales[scaleIndex].scores, predictions].map((values) =>
    computeRanks(selectValues(values, pairIndices).map((value) => -value)),
  );
  const getMagnitude = ({ humanRank, modelRank }: RankError): number => Math.abs(humanRank - modelRank);
  return pairIndices
    .map((pairIndex, index) => ({ pairIndex, humanRank: humanRanks[index], modelRank: modelRanks[index] }))
    .sort((a, b) => getMagnitude(b) - getMagnitude(a));
}
