import type { Transcript } from '../transcription/transcript';
import { cpuNgramKernels } from './ngram/cpu';
import type { NgramModel } from './ngram/kernels';
import { trainNgramModel } from './ngram/model';
import type { NgramModelSpec } from './ngram/smoothing';
import { createHeldOutSplit, createWholeTextSplit, type TrainTestSplit } from './split';

export interface NgramOptions extends Omit<NgramModelSpec, 'alphabetSize'> {
  /** Whether to train on equal amounts of text and test on held-out passages. Otherwise both use the whole texts. */
  heldOut: boolean;
}

/** The training data and specification of one n-gram model per variety, over a shared alphabet. */
export class NgramModelSet {
  readonly split: TrainTestSplit;
  readonly spec: NgramModelSpec;

  constructor(
    readonly transcripts: Transcript[],
    { order, smoothing, k, heldOut }: NgramOptions,
  ) {
    this.split = heldOut ? createHeldOutSplit(transcripts) : createWholeTextSplit(transcripts);
    this.spec = { order, smoothing, k, alphabetSize: this.split.symbolTable.size };
  }

  /** Trains the model of `transcripts[variety]` on the CPU. Models are not cached, because they are large. */
  trainModel(variety: number): Promise<NgramModel> {
    return trainNgramModel(cpuNgramKernels, this.split.training[variety], this.spec);
  }
}
