import { getBlockIndex } from '../blocks';
import { LINE_END } from '../transcription/tokenization';
import type { TokenRange, Transcript } from '../transcription/transcript';
import { countPossiblePatterns, iteratePatterns, type PatternLevel } from './patterns';

export interface SparseVector {
  indices: Int32Array;
  values: Float64Array;
}

/**
 * A dense buffer for sums of non-negative values. `flush` returns and clears it in time proportional to its non-zero
 * entries.
 */
class SparseAccumulator {
  private readonly values: Float64Array;
  private nonzeroIndices: number[] = [];

  constructor(dimension: number) {
    this.values = new Float64Array(dimension);
  }

  readonly add = (index: number, amount: number): void => {
    if (this.values[index] === 0 && amount > 0) this.nonzeroIndices.push(index);
    this.values[index] += amount;
  };

  flush(): SparseVector {
    const indices = Int32Array.from(this.nonzeroIndices);
    const values = new Float64Array(indices.length);
    for (let i = 0; i < indices.length; i++) {
      values[i] = this.values[indices[i]];
      this.values[indices[i]] = 0;
    }
    this.nonzeroIndices = [];
    return { indices, values };
  }
}

/**
 * Returns a function from the passages of a text to one vector per block: the mean over its passages of the square
 * roots of the relative pattern frequencies. The dot product of two such vectors is a mean Bhattacharyya coefficient.
 * Passages have a fixed size, so more text lowers the variance of a vector without biasing it.
 */
export function createPatternVectorizer(
  level: PatternLevel,
): (transcript: Transcript, passages: TokenRange[]) => SparseVector[] {
  const passageCounts = new SparseAccumulator(countPossiblePatterns(level));
  const blockSum = new SparseAccumulator(countPossiblePatterns(level));
  return ({ tokens, transcriptions }, passages) => {
    const blockVectors: SparseVector[] = [];
    let blockStart = 0;
    passages.forEach(([start, end], index) => {
      for (let position = start; position < end; position++) {
        if (tokens[position] !== LINE_END) iteratePatterns(transcriptions[tokens[position]], level, passageCounts.add);
      }
      const { indices, values } = passageCounts.flush();
      let total = 0;
      for (let i = 0; i < values.length; i++) total += values[i];
      for (let i = 0; i < values.length; i++) blockSum.add(indices[i], Math.sqrt(values[i] / total));
      if (getBlockIndex(index + 1, passages.length) === blockVectors.length) return;
      const blockVector = blockSum.flush();
      for (let i = 0; i < blockVector.values.length; i++) blockVector.values[i] /= index + 1 - blockStart;
      blockVectors.push(blockVector);
      blockStart = index + 1;
    });
    return blockVectors;
  };
}

/** Returns the dot products of all pairs of `vectors`, in row-major order. An inverted index skips the zeros. */
export function computeSparseGramMatrix(vectors: SparseVector[], dimension: number): Float64Array {
  const ends = new Int32Array(dimension + 1);
  for (const { indices } of vectors) for (let i = 0; i < indices.length; i++) ends[indices[i] + 1]++;
  for (let index = 0; index < dimension; index++) ends[index + 1] += ends[index];
  const starts = ends.slice();
  const postingRows = new Int32Array(ends[dimension]);
  const postingValues = new Float64Array(ends[dimension]);

  const vectorCount = vectors.length;
  const products = new Float64Array(vectorCount * vectorCount);
  vectors.forEach(({ indices, values }, row) => {
    for (let i = 0; i < indices.length; i++) {
      const [value, last] = [values[i], ends[indices[i]]++];
      postingRows[last] = row;
      postingValues[last] = value;
      for (let position = starts[indices[i]]; position <= last; position++)
        products[row * vectorCount + postingRows[position]] += value * postingValues[position];
    }
    for (let column = 0; column < row; column++)
      products[column * vectorCount + row] = products[row * vectorCount + column];
  });
  return products;
}
