/** The n-gram hashing parameters of a fastText model: its `minn`, `maxn` and `bucket`. Stored. */
export interface SubwordScheme {
  shortest: number;
  longest: number;
  buckets: number;
}

/** Rows per stored block. Small, so that composing one word reads little of a multi-gigabyte table. */
export const BLOCK_ROWS = 512;

export interface SubwordBlocks {
  put(index: number, block: Float32Array): Promise<void>;
  get(index: number): Promise<Float32Array>;
}

export function createMemoryBlocks(): SubwordBlocks {
  const blocks: Float32Array[] = [];
  return { put: async (index, block) => void (blocks[index] = block), get: async (index) => blocks[index] };
}

const FNV_OFFSET = 2166136261;
const FNV_PRIME = 16777619;
const END_OF_SENTENCE = '</s>';
const encoder = new TextEncoder();

/**
 * Returns the bucket of each character n-gram of `<word>`. fastText's FNV-1a hashes signed bytes, which affects
 * non-ASCII text.
 */
export function computeBuckets(word: string, { shortest, longest, buckets }: SubwordScheme): number[] {
  if (word === END_OF_SENTENCE) return [];
  const bytes = new Int8Array(encoder.encode(`<${word}>`).buffer);
  const isContinuationByte = (offset: number): boolean => offset < bytes.length && (bytes[offset] & 0xc0) === 0x80;
  const result: number[] = [];
  for (let start = 0; start < bytes.length; start++) {
    if (isContinuationByte(start)) continue;
    let hash = FNV_OFFSET;
    for (let end = start, length = 1; end < bytes.length && length <= longest; length++) {
      do hash = Math.imul(hash ^ bytes[end++], FNV_PRIME);
      while (isContinuationByte(end));
      const isLoneBracket = length === 1 && (start === 0 || end === bytes.length);
      if (length >= shortest && !isLoneBracket) result.push((hash >>> 0) % buckets);
    }
  }
  return result;
}

/** Returns fastText's vector for an out-of-vocabulary `word`: the mean of its n-gram rows. */
export async function composeWord(
  word: string,
  scheme: SubwordScheme,
  blocks: SubwordBlocks,
  dimensions: number,
): Promise<Float32Array> {
  const buckets = computeBuckets(word, scheme);
  const vector = new Float32Array(dimensions);
  for (const bucket of buckets) {
    const block = await blocks.get(Math.floor(bucket / BLOCK_ROWS));
    const start = (bucket % BLOCK_ROWS) * dimensions;
    for (let i = 0; i < dimensions; i++) vector[i] += block[start + i] / buckets.length;
  }
  return vector;
}
