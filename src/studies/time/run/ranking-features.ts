import type { Alignment } from '../../../alignment/align-model';
import type { TaskOptions } from '../../../core/task';
import type { CorpusView } from '../../../corpus/lexicon';
import type { TokenSelection } from '../../../corpus/selection';
import { createTokenStream } from '../../../corpus/token-stream';
import type { SkipGramModel } from '../../../embedding/model';
import type { BinnedCounts } from '../../../lexical-change/frequency/frequency-table';
import {
  extractRankingFeatures,
  type AlignedModel,
  type RankingFeatures,
} from '../../../lexical-change/ranking/ranking-features';
import type { Store } from '../../../pipeline/store';
import { loadModel, loadOutputVectors } from '../../shared/training/stored-model';
import type { ResultPeriod } from '../result/result';

interface StoredRankingSources {
  store: Store;
  corpus: CorpusView;
  global: SkipGramModel;
  periods: (ResultPeriod & { selection: TokenSelection })[];
}

async function loadAlignedModel(store: Store, { modelKey, alignmentKey }: ResultPeriod): Promise<AlignedModel> {
  const { words, vectors } = await loadModel(store, modelKey);
  const { map } = (await store.get<Alignment>(alignmentKey))!;
  return { words, vectors, outputVectors: await loadOutputVectors(store, modelKey, words.length), map };
}

/** Runs `extractRankingFeatures` on the models in `store`. A period whose alignment failed contributes only its text. */
export function computeRankingFeatures(
  { store, corpus, global, periods }: StoredRankingSources,
  binned: BinnedCounts,
  task: TaskOptions = {},
): Promise<RankingFeatures> {
  const periodSources = periods.map((period) => ({
    tokens: createTokenStream(corpus.blocks, corpus.lexicon, period.selection),
    loadModel: period.quality.failed ? undefined : () => loadAlignedModel(store, period),
  }));
  return extractRankingFeatures({ lexicon: corpus.lexicon, globalModel: global, periods: periodSources }, binned, task);
}
