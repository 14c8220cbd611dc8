import { BoundedQueue } from '../core/concurrency';
import { InputError } from '../core/errors';
import type { TokenStream } from '../corpus/token-stream';
import type { Matrix } from '../numeric/matrix';
import { Random } from '../numeric/random';
import { generateBatches, type Subsampling } from './batches';
import type { KernelFactory } from './kernels';
import { computeStride, type SkipGramKernel } from './kernels/kernel';
import { computeWordVectors, type SkipGramModel } from './model';
import { buildAliasTable, computeKeepThresholds } from './sampling';
import { indexSubwords, type NgramTable } from './subwords';
import type { Vocabulary } from './vocabulary';
import { generateInitialWeights, readWeightTable, writeWeightTable, type RowChunks, type Weights } from './weights';

const LEARNING_RATE = 0.05;

export interface TrainingSettings {
  /** The number of dimensions of each vector. */
  dim: number;
  epochs: number;
  /** The minimum number of occurrences of a vocabulary word. */
  minCount: number;
  seed: number;
}

/** The weights after `epochs` epochs. Resuming from them gives the same result as an uninterrupted run. */
export interface Checkpoint {
  epochs: number;
  weights: Weights;
}

export interface CheckpointStore {
  /** The most recently saved checkpoint. */
  readonly last?: Checkpoint;
  /** Called after every epoch. Returns a reader of the stored weights, or `undefined` if it skipped this epoch. */
  save(checkpoint: Checkpoint): Promise<Weights | undefined>;
}

export interface TrainingJob {
  text: TokenStream;
  lexiconSize: number;
  vocabulary: Vocabulary;
  settings: TrainingSettings;
  createKernel: KernelFactory;
  /** Called after each batch with the number of corpus tokens that it covered. Throwing stops training. */
  onTokens(tokenCount: number): void;
  checkpoints?: CheckpointStore;
}

function createSubsampling({ vocabulary, lexiconSize }: TrainingJob): Subsampling {
  const keepThresholds = new Uint32Array(lexiconSize);
  const indexOfWord = new Int32Array(lexiconSize).fill(-1);
  computeKeepThresholds(vocabulary.counts, vocabulary.tokens).forEach((threshold, index) => {
    keepThresholds[vocabulary.ids[index]] = threshold;
    indexOfWord[vocabulary.ids[index]] = index;
  });
  return { indexOfWord, keepThresholds };
}

async function runEpoch(
  kernel: SkipGramKernel,
  job: TrainingJob,
  subsampling: Subsampling,
  epoch: number,
): Promise<void> {
  const { vocabulary, settings } = job;
  const random = new Random(new Random(settings.seed + 1).nextUint32() + epoch * 0x632be5ab);
  const queue = new BoundedQueue(kernel.concurrency);
  let trainedTokens = epoch * vocabulary.tokens;
  for await (const { words, tokenCount } of generateBatches(job.text, subsampling, kernel.batchSize, random)) {
    const learningRate = LEARNING_RATE * (1 - (trainedTokens + tokenCount / 2) / (settings.epochs * vocabulary.tokens));
    trainedTokens += tokenCount;
    // Batching draws from `random` too, so the seed must be drawn now and not when the job starts.
    const seed = random.nextUint32();
    await queue.add(async () => {
      await kernel.train(words, learningRate, seed);
      job.onTokens(tokenCount);
    });
  }
  await queue.drain();
}

async function* requireFinite(chunks: RowChunks): AsyncGenerator<Matrix> {
  for await (const chunk of chunks) {
    // A non-finite step affects the whole row, so one column is enough.
    for (let offset = 0; offset < chunk.values.length; offset += chunk.columns)
      if (!Number.isFinite(chunk.values[offset])) throw new InputError('training.diverged');
    yield chunk;
  }
}

/** Trains subword skip-gram with negative sampling (Bojanowski et al., 2017), with fastText's hyperparameters. */
export async function trainSkipGram(job: TrainingJob): Promise<{ model: SkipGramModel; ngrams: NgramTable }> {
  const { vocabulary, checkpoints } = job;
  const { dim, epochs, seed } = job.settings;
  const stride = computeStride(dim);
  const { ngrams, wordRows, rowSizes } = indexSubwords(vocabulary.words);
  const rows = { input: rowSizes.length, output: vocabulary.words.length };
  const subsampling = createSubsampling(job);
  const kernel = await job.createKernel({
    ...wordRows,
    inputRows: rows.input,
    stride,
    negatives: buildAliasTable(vocabulary.counts),
  });
  const weights: Weights = (table) =>
    requireFinite(readWeightTable(kernel, table, { rows: rows[table], columns: dim }));
  try {
    const last = checkpoints?.last;
    await writeWeightTable(
      kernel,
      'input',
      stride,
      last?.weights('input') ?? generateInitialWeights(rowSizes, dim, seed),
    );
    if (last) await writeWeightTable(kernel, 'output', stride, last.weights('output'));
    let storedWeights = last?.weights;
    for (let epoch = last?.epochs ?? 0; epoch < epochs; epoch++) {
      await runEpoch(kernel, job, subsampling, epoch);
      storedWeights = await checkpoints?.save({ epochs: epoch + 1, weights });
    }
    // If the weights are stored, free the kernel's copy before allocating the vectors.
    if (storedWeights) kernel.close();
    const { words, counts, tokens } = vocabulary;
    const vectors = await computeWordVectors((storedWeights ?? weights)('input'), wordRows, dim);
    return { model: { words, counts, tokens, vectors }, ngrams };
  } finally {
    kernel.close();
  }
}
