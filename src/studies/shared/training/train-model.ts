import { runWithCpuFallback } from '../../../compute/fallback';
import { BACKEND_OPTIONS, type Backend, type BackendOption } from '../../../compute/runtime';
import { InputError } from '../../../core/errors';
import { createMessage, type DisplayText } from '../../../core/message';
import type { TaskOptions } from '../../../core/task';
import type { CorpusView } from '../../../corpus/lexicon';
import { selectDocuments } from '../../../corpus/selection';
import { createTokenStream } from '../../../corpus/token-stream';
import { createKernelFactory } from '../../../embedding/kernels';
import type { SkipGramModel } from '../../../embedding/model';
import { selectBackend } from '../../../embedding/select-backend';
import type { NgramTable } from '../../../embedding/subwords';
import { trainSkipGram, type CheckpointStore, type TrainingSettings } from '../../../embedding/train';
import { createTrainingProgressTracker } from '../../../embedding/training-progress';
import { buildVocabulary } from '../../../embedding/vocabulary';
import type { StudyContext } from '../../../pipeline/context';

/** The defaults are fastText's: `dim` 100, `epochs` 5 and `minCount` 5. `seed` defaults to 1. */
export interface TrainModelOptions extends Partial<TrainingSettings> {
  /** Defaults to `auto`. */
  backend?: BackendOption;
  /** Names the corpus in error messages. */
  name?: DisplayText;
  /** Saves the weights between epochs, and resumes from the last saved epoch. See `openCheckpointStore`. */
  checkpoints?: CheckpointStore;
}

export interface TrainedEmbedding extends SkipGramModel {
  ngrams: NgramTable;
}

function validateOptions({ dim, epochs, minCount, seed }: TrainingSettings, backend: BackendOption): void {
  for (const [name, value] of Object.entries({ dim, epochs, minCount })) {
    if (!Number.isInteger(value) || value < 1) {
      throw new InputError('common.invalidSetting', { name, value, expected: '1, 2, 3, …' });
    }
  }
  if (!Number.isInteger(seed)) {
    throw new InputError('common.invalidSetting', { name: 'seed', value: seed, expected: '0, 1, 2, …' });
  }
  if (!BACKEND_OPTIONS.includes(backend)) {
    throw new InputError('common.invalidSetting', { name: 'backend', value: backend, expected: BACKEND_OPTIONS });
  }
}

/**
 * Trains one subword skip-gram model on all documents of a corpus, dated or not. The result is an `Embedding`: query it
 * with `KeyedVectors.fromEmbedding`, or write it with `formatVecLines`.
 * @throws InputError if an option is invalid, the vocabulary is too small, or the model is too large for the backend.
 */
export async function trainModel(
  { runtime }: Pick<StudyContext, 'runtime'>,
  { corpus, lexicon, blocks }: CorpusView,
  options: TrainModelOptions = {},
  task: TaskOptions = {},
): Promise<TrainedEmbedding> {
  const { dim = 100, epochs = 5, minCount = 5, seed = 1, backend: option = 'auto', name, checkpoints } = options;
  const settings = { dim, epochs, minCount, seed };
  validateOptions(settings, option);
  task.signal?.throwIfAborted();
  const vocabulary = buildVocabulary(lexicon, lexicon.counts, minCount, name ?? createMessage('training.corpusName'));
  const text = createTokenStream(blocks, lexicon, selectDocuments(corpus));

  async function trainOnBackend(backend: Backend): Promise<TrainedEmbedding> {
    const tracker = createTrainingProgressTracker(vocabulary.tokens * epochs, task);
    tracker.skip(vocabulary.tokens * (checkpoints?.last?.epochs ?? 0));
    const { model, ngrams } = await trainSkipGram({
      text,
      lexiconSize: lexicon.words.length,
      vocabulary,
      settings,
      checkpoints,
      createKernel: createKernelFactory(backend, runtime),
      onTokens: (tokenCount) => tracker.add(createMessage('training.label'), backend, tokenCount),
    });
    return { ...model, ngrams };
  }

  const { backend } = await selectBackend(runtime, option, task);
  return runWithCpuFallback(trainOnBackend, { backend, option, hasCheckpoints: checkpoints !== undefined }, task);
}
