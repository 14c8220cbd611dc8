// A block is a consecutive part of a running text. It is the resampling unit of the measures for unaligned texts.

export const MAX_BLOCK_COUNT = 8;
export const UNIFORM_BLOCK_WEIGHTS = new Array<number>(MAX_BLOCK_COUNT).fill(1);

/** Returns the block of passage `index`, when `count` passages are divided evenly into at most `MAX_BLOCK_COUNT` blocks. */
export function getBlockIndex(index: number, count: number): number {
  return Math.floor((index * Math.min(MAX_BLOCK_COUNT, count)) / count);
}
