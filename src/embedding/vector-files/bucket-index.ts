import type { Matrix } from '../../numeric/matrix';
import { computeBuckets, type SubwordScheme } from './hashed-subwords';

/** An inverted index: the words with an n-gram in bucket `b` are `rows[starts[b]]` up to `rows[starts[b + 1]]`. */
export interface BucketIndex {
  starts: Uint32Array;
  rows: Uint32Array;
  /** The n-gram count of each word. */
  ngramCounts: Uint32Array;
}

/** Builds the index, with which word vectors are summed while the subword table is streamed. */
export function buildBucketIndex(words: string[], scheme: SubwordScheme): BucketIndex {
  const buckets = words.map((word) => computeBuckets(word, scheme));
  const starts = new Uint32Array(scheme.buckets + 1);
  for (const wordBuckets of buckets) for (const bucket of wordBuckets) starts[bucket]++;
  for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
  const rows = new Uint32Array(starts[scheme.buckets]);
  // Each bucket is filled backwards, which leaves `starts[bucket]` at its first entry.
  for (const [row, wordBuckets] of buckets.entries()) for (const bucket of wordBuckets) rows[--starts[bucket]] = row;
  return { starts, rows, ngramCounts: Uint32Array.from(buckets, (wordBuckets) => wordBuckets.length) };
}

/** Adds each row of `block`, which starts at `firstBucket`, to the vectors of the words in that row's bucket. */
export function addBucketRows(
  { starts, rows }: BucketIndex,
  firstBucket: number,
  block: Float32Array,
  { values, columns }: Matrix,
): void {
  for (let bucket = firstBucket, sourceOffset = 0; sourceOffset < block.length; bucket++, sourceOffset += columns) {
    for (let entry = starts[bucket]; entry < starts[bucket + 1]; entry++) {
      const targetOffset = rows[entry] * columns;
      for (let i = 0; i < columns; i++) values[targetOffset + i] += block[sourceOffset + i];
    }
  }
}
