/**
 * The Gram matrix of the block vectors of all varieties, in row-major order. Variety `a` has `blockCounts[a]` blocks.
 */
export class OverlapMatrix {
  private readonly products: Float64Array;
  private readonly blockOffsets = [0];
  private readonly width: number;

  constructor(
    private readonly blockCounts: number[],
    products?: Float64Array,
  ) {
    for (const count of blockCounts) this.blockOffsets.push(this.blockOffsets.at(-1)! + count);
    this.width = this.blockOffsets.at(-1)!;
    this.products = products ?? new Float64Array(this.width ** 2);
  }

  /** Returns the mean product of block `i` of `a` and block `j` of `b`, weighted by `weights[i] * weights[j]`. */
  computeMeanOverlap(a: number, b: number, weights: number[], includesSameBlock = true): number {
    let weightedSum = 0;
    let weightSum = 0;
    for (let i = 0; i < this.blockCounts[a]; i++) {
      const rowOffset = (this.blockOffsets[a] + i) * this.width + this.blockOffsets[b];
      for (let j = 0; j < this.blockCounts[b]; j++) {
        if (i === j && !includesSameBlock) continue;
        weightedSum += weights[i] * weights[j] * this.products[rowOffset + j];
        weightSum += weights[i] * weights[j];
      }
    }
    return weightedSum / weightSum;
  }

  /**
   * Adds `other`, which has the same block counts, with the products of varieties `a` and `b` times `getScale(a, b)`.
   */
  addScaled(other: OverlapMatrix, getScale: (a: number, b: number) => number): void {
    const { blockOffsets, width } = this;
    for (const a of this.blockCounts.keys()) {
      for (const b of this.blockCounts.keys()) {
        const scale = getScale(a, b);
        for (let rowOffset = blockOffsets[a] * width; rowOffset < blockOffsets[a + 1] * width; rowOffset += width) {
          for (let index = rowOffset + blockOffsets[b]; index < rowOffset + blockOffsets[b + 1]; index++) {
            this.products[index] += scale * other.products[index];
          }
        }
      }
    }
  }

  /**
   * Returns the mean overlap between different blocks of `variety`, which estimates its overlap with another sample of
   * itself. If that is 0 or undefined, the overlap of each block with itself is included.
   */
  computeSelfOverlap(variety: number, weights: number[]): number {
    return (
      this.computeMeanOverlap(variety, variety, weights, false) || this.computeMeanOverlap(variety, variety, weights)
    );
  }
}
