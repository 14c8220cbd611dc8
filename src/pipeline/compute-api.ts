import { skipGramThread } from '../embedding/kernels/wasm-thread';
import { trainAndScoreNgramModel } from '../language-distance/perplexity/ngram/train-and-score';

/** The functions that every compute worker exposes. Each capability contributes its own. */
export const computeApi = {
  ...skipGramThread,
  trainAndScoreNgramModel,
};

export type ComputeApi = typeof computeApi;
