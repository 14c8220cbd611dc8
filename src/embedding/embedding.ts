import type { Matrix } from '../numeric/matrix';

/** The word vectors of a trained or loaded model, as plain data. Wrap it in `KeyedVectors` to query it. */
export interface Embedding {
  /** In descending order of frequency. Word `i` has row `i` of `vectors`. */
  words: string[];
  vectors: Matrix;
  /** The training count of each word, if known. */
  counts?: Uint32Array;
  /** Applies the model's case and diacritic folding to `word`, if the model has any. */
  fold?(word: string): string;
  /** Composes a vector for an out-of-vocabulary `word` from its subwords, if the model has any of them. */
  compose?(word: string): Float32Array | undefined | Promise<Float32Array | undefined>;
}
