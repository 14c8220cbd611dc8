import { defineStage } from '../../pipeline/stage';
import { scorePairs, type PairScores } from '../../word-similarity/evaluation/score-pairs';
import type { VectorLookup } from '../../word-similarity/evaluation/vector-lookup';
import type { WordPair } from '../../word-similarity/pairs/pair-set';

interface ScoresKeyInput {
  setKey: string;
  ignoreCase: boolean;
}

interface ScoresInput extends ScoresKeyInput {
  pairs: WordPair[];
  /** Called only if the scores are not stored. */
  loadModel(): Promise<VectorLookup>;
}

/**
 * One model's cosines for one pair set. Run it on the model's `openEntryStore`: the key prefix identifies the model, and
 * the scores are deleted with it. Reports are not stored; they are computed from these scores on each request.
 */
export const scoresStage = defineStage<ScoresKeyInput, ScoresInput, PairScores>({
  name: 'scores',
  version: 1,
  containsText: false,
  getKeyInputs: ({ setKey, ignoreCase }) => [setKey, ignoreCase],
  run: async ({ loadModel, pairs, ignoreCase }) => scorePairs(await loadModel(), pairs, ignoreCase),
});
