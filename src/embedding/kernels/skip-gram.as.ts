// Skip-gram with negative sampling. Its update equals fastText's in expectation. See "Training" in docs/time-method.md.

const BLOCK_BYTES: usize = 80;
/** fastText's negatives per context. The kernel samples `SAMPLED_NEGATIVES`, and scales their weight to match. */
const NEGATIVES: f32 = 5;
const SAMPLED_NEGATIVES: u32 = 3;
/**
 * Negatives are read round-robin from a pool whose rows stay in cache. Refreshing it less often is faster, but lowers
 * the accuracy of substitution ranking.
 */
const POOL_SIZE: u32 = 256;
const POOL_REFRESH_PER_TOKEN: u32 = 4;
/** Contexts are processed in groups of at least this size, so that their cache misses overlap. */
const MIN_CONTEXT_GROUP: u32 = 6;
const MAX_TARGETS: usize = 64;
/** A word's input rows are read and written once for up to this many of its occurrences in a batch. */
const MAX_MERGED_OCCURRENCES: u32 = 16;
const HASH_SLOTS = 16384;
const PROCESSED: u16 = 0xffff;

// Globals are per instance: threads share the weights, but not this state.
let input: usize = 0;
let output: usize = 0;
let starts: usize = 0;
let rows: usize = 0;
let weights: usize = 0;
let negatives: usize = 0;
let rowBytes: usize = 0;
let vocabularySize: u64 = 0;
let minError: f32 = 0;
let randomState: u64 = 0;
let simdRandomState = i32x4.splat(0);
let poolReadIndex: u32 = 0;
let poolWriteIndex: u32 = 0;

// Addresses in this thread's scratch space.
let hidden: usize = 0;
let hiddenDelta: usize = 0;
let targets: usize = 0;
let stepSizes: usize = 0;
let pool: usize = 0;
let lastPositions: usize = 0;
let nextOccurrences: usize = 0;

/** Sets the byte addresses of the model's arrays and of this thread's scratch space. `stride` is in floats. */
export function initializeKernel(
  inputAddress: usize,
  outputAddress: usize,
  startsAddress: usize,
  rowsAddress: usize,
  weightsAddress: usize,
  negativesAddress: usize,
  scratchAddress: usize,
  stride: usize,
  wordCount: u32,
  errorThreshold: f32,
): void {
  input = inputAddress;
  output = outputAddress;
  starts = startsAddress;
  rows = rowsAddress;
  weights = weightsAddress;
  negatives = negativesAddress;
  rowBytes = stride * 4;
  vocabularySize = wordCount;
  minError = errorThreshold;
  hidden = scratchAddress;
  hiddenDelta = hidden + rowBytes;
  targets = hiddenDelta + rowBytes;
  stepSizes = targets + 4 * MAX_TARGETS;
  pool = stepSizes + 4 * MAX_TARGETS;
  lastPositions = pool + 4 * POOL_SIZE;
  nextOccurrences = lastPositions + 2 * HASH_SLOTS;
}

function multiplyAdd(a: v128, b: v128, c: v128): v128 {
  if (ASC_FEATURE_RELAXED_SIMD) return f32x4.relaxed_madd(a, b, c);
  return f32x4.add(f32x4.mul(a, b), c);
}

/** Xorshift64 (Marsaglia, 2003). */
function generateRandomBits(): u64 {
  let x = randomState;
  x ^= x << 13;
  x ^= x >> 7;
  x ^= x << 17;
  randomState = x;
  return x;
}

/** Replaces the `count` oldest entries of the negative pool by samples from the alias table. */
function fillNegativePool(count: u32): void {
  for (; count > 0; count--) {
    const bits = generateRandomBits();
    const candidate = u32(((bits >> 32) * vocabularySize) >> 32);
    const entry = negatives + candidate * 8;
    const word = select<u32>(candidate, load<u32>(entry, 4), u32(bits) < load<u32>(entry));
    store<usize>(pool + 4 * (poolWriteIndex++ & (POOL_SIZE - 1)), output + word * rowBytes);
  }
}

/** Returns the horizontal sums of a, b, c and d, one per lane. */
function computeHorizontalSums(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(v128.shuffle<f32>(a, b, 0, 4, 1, 5), v128.shuffle<f32>(a, b, 2, 6, 3, 7));
  const cd = f32x4.add(v128.shuffle<f32>(c, d, 0, 4, 1, 5), v128.shuffle<f32>(c, d, 2, 6, 3, 7));
  return f32x4.add(v128.shuffle<f32>(ab, cd, 0, 1, 4, 5), v128.shuffle<f32>(ab, cd, 2, 3, 6, 7));
}

/** The logistic function, by a Padé approximant of tanh. The error is below 0.0002 on ±7.2, and it saturates beyond. */
function computeSigmoid(x: v128): v128 {
  const y = f32x4.pmin(f32x4.pmax(f32x4.mul(x, f32x4.splat(0.5)), f32x4.splat(-3.6)), f32x4.splat(3.6));
  const yy = f32x4.mul(y, y);
  const numerator = f32x4.mul(y, multiplyAdd(f32x4.add(yy, f32x4.splat(105)), yy, f32x4.splat(945)));
  const denominator = multiplyAdd(multiplyAdd(yy, f32x4.splat(30), f32x4.splat(840)), yy, f32x4.splat(1890));
  return f32x4.add(f32x4.div(numerator, denominator), f32x4.splat(0.5));
}

/** Operations on 20 floats at constant offsets. Unrolling avoids address arithmetic, which would dominate. */
class Block {
  @inline static dot(row: usize, h0: v128, h1: v128, h2: v128, h3: v128, h4: v128, sum: v128): v128 {
    let part = f32x4.mul(v128.load(row), h0);
    part = multiplyAdd(v128.load(row, 16), h1, part);
    part = multiplyAdd(v128.load(row, 32), h2, part);
    part = multiplyAdd(v128.load(row, 48), h3, part);
    return f32x4.add(multiplyAdd(v128.load(row, 64), h4, part), sum);
  }

  @inline static add(row: usize, g0: v128, g1: v128, g2: v128, g3: v128, g4: v128): void {
    v128.store(row, f32x4.add(v128.load(row), g0));
    v128.store(row, f32x4.add(v128.load(row, 16), g1), 16);
    v128.store(row, f32x4.add(v128.load(row, 32), g2), 32);
    v128.store(row, f32x4.add(v128.load(row, 48), g3), 48);
    v128.store(row, f32x4.add(v128.load(row, 64), g4), 64);
  }

  @inline static set(row: usize, g0: v128, g1: v128, g2: v128, g3: v128, g4: v128): void {
    v128.store(row, g0);
    v128.store(row, g1, 16);
    v128.store(row, g2, 32);
    v128.store(row, g3, 48);
    v128.store(row, g4, 64);
  }
}

/**
 * Sets `hidden` to the weighted sum of a word's input rows, and clears `hiddenDelta`. Bounds are byte offsets of
 * entries.
 */
function loadHidden(startOffset: usize, endOffset: usize): void {
  const bytes = rowBytes;
  const rowsAddress = rows;
  const weightsAddress = weights;
  const zero = f32x4.splat(0);
  for (let offset: usize = 0; offset < bytes; offset += BLOCK_BYTES) {
    const base = input + offset;
    let s0 = zero;
    let s1 = zero;
    let s2 = zero;
    let s3 = zero;
    let s4 = zero;
    for (let entry = startOffset; entry < endOffset; entry += 4) {
      const row = base + load<usize>(rowsAddress + entry) * bytes;
      const weight = v128.load32_splat(weightsAddress + entry);
      s0 = multiplyAdd(v128.load(row), weight, s0);
      s1 = multiplyAdd(v128.load(row, 16), weight, s1);
      s2 = multiplyAdd(v128.load(row, 32), weight, s2);
      s3 = multiplyAdd(v128.load(row, 48), weight, s3);
      s4 = multiplyAdd(v128.load(row, 64), weight, s4);
    }
    Block.set(hidden + offset, s0, s1, s2, s3, s4);
    Block.set(hiddenDelta + offset, zero, zero, zero, zero, zero);
  }
}

/** Adds `hiddenDelta` to each of the word's input rows, without dividing by their count, as fastText does. */
function storeHiddenDelta(startOffset: usize, endOffset: usize): void {
  const bytes = rowBytes;
  const rowsAddress = rows;
  for (let offset: usize = 0; offset < bytes; offset += BLOCK_BYTES) {
    const base = input + offset;
    const block = hiddenDelta + offset;
    const g0 = v128.load(block);
    const g1 = v128.load(block, 16);
    const g2 = v128.load(block, 32);
    const g3 = v128.load(block, 48);
    const g4 = v128.load(block, 64);
    for (let entry = startOffset; entry < endOffset; entry += 4)
      Block.add(base + load<usize>(rowsAddress + entry) * bytes, g0, g1, g2, g3, g4);
  }
}

/** Returns the dot products of `hidden` with the four rows whose addresses are stored at `rowList`. */
function computeDots(rowList: usize): v128 {
  const vector = hidden;
  const bytes = rowBytes;
  const r0 = load<usize>(rowList);
  const r1 = load<usize>(rowList, 4);
  const r2 = load<usize>(rowList, 8);
  const r3 = load<usize>(rowList, 12);
  let d0 = f32x4.splat(0);
  let d1 = d0;
  let d2 = d0;
  let d3 = d0;
  for (let offset: usize = 0; offset < bytes; offset += BLOCK_BYTES) {
    const block = vector + offset;
    const h0 = v128.load(block, 0);
    const h1 = v128.load(block, 16);
    const h2 = v128.load(block, 32);
    const h3 = v128.load(block, 48);
    const h4 = v128.load(block, 64);
    d0 = Block.dot(r0 + offset, h0, h1, h2, h3, h4, d0);
    d1 = Block.dot(r1 + offset, h0, h1, h2, h3, h4, d1);
    d2 = Block.dot(r2 + offset, h0, h1, h2, h3, h4, d2);
    d3 = Block.dot(r3 + offset, h0, h1, h2, h3, h4, d3);
  }
  return computeHorizontalSums(d0, d1, d2, d3);
}

/**
 * Computes the step size of each of `count` targets, of which the first `contextCount` are positive. Compacts `targets`
 * and `stepSizes` to the non-zero steps, and returns their length in bytes.
 */
function computeStepSizes(contextCount: u32, count: u32, learningRate: f32): usize {
  const targetList = targets;
  const stepSizesAddress = stepSizes;
  for (let offset: usize = 0; offset < 4 * count; offset += 16)
    v128.store(stepSizesAddress + offset, computeDots(targetList + offset));
  const weight = f32x4.splat((NEGATIVES * f32(contextCount)) / f32(count - contextCount));
  const errorThreshold = f32x4.splat(minError);
  const uniformScale = f32x4.splat(minError / 16777216);
  let index = i32x4(0, 1, 2, 3);
  let states = simdRandomState;
  for (let offset: usize = 0; offset < 4 * count; offset += 16) {
    const isContext = i32x4.lt_s(index, i32x4.splat(contextCount));
    index = i32x4.add(index, i32x4.splat(4));
    const probability = computeSigmoid(v128.load(stepSizesAddress + offset));
    const error = v128.bitselect(f32x4.sub(f32x4.splat(1), probability), f32x4.mul(probability, weight), isContext);
    states = i32x4.add(i32x4.mul(states, i32x4.splat(0x2c9277b5)), i32x4.splat(0x3c6ef35f));
    const threshold = f32x4.mul(f32x4.convert_i32x4_s(i32x4.shr_u(states, 8)), uniformScale);
    const stepSize = f32x4.mul(
      f32x4.pmax(error, errorThreshold),
      v128.bitselect(f32x4.splat(learningRate), f32x4.splat(-learningRate), isContext),
    );
    v128.store(stepSizesAddress + offset, v128.and(stepSize, f32x4.gt(error, threshold)));
  }
  simdRandomState = states;
  let keptBytes: usize = 0;
  for (let offset: usize = 0; offset < 4 * count; offset += 4) {
    const stepSize = load<u32>(stepSizesAddress + offset);
    store<u32>(stepSizesAddress + keptBytes, stepSize);
    store<usize>(targetList + keptBytes, load<usize>(targetList + offset));
    keptBytes += usize(stepSize !== 0) << 2;
  }
  return keptBytes;
}

/** Applies the SGD steps to the targets' output rows, to `hidden` and to `hiddenDelta`. */
function applySteps(end: usize): void {
  const bytes = rowBytes;
  const targetList = targets;
  const stepSizesAddress = stepSizes;
  for (let offset: usize = 0; offset < bytes; offset += BLOCK_BYTES) {
    const block = hidden + offset;
    const h0 = v128.load(block, 0);
    const h1 = v128.load(block, 16);
    const h2 = v128.load(block, 32);
    const h3 = v128.load(block, 48);
    const h4 = v128.load(block, 64);
    let g0 = f32x4.splat(0);
    let g1 = g0;
    let g2 = g0;
    let g3 = g0;
    let g4 = g0;
    for (let step: usize = 0; step < end; step += 4) {
      const row = load<usize>(targetList + step) + offset;
      const stepSize = v128.load32_splat(stepSizesAddress + step);
      let old = v128.load(row);
      g0 = multiplyAdd(old, stepSize, g0);
      v128.store(row, multiplyAdd(h0, stepSize, old));
      old = v128.load(row, 16);
      g1 = multiplyAdd(old, stepSize, g1);
      v128.store(row, multiplyAdd(h1, stepSize, old), 16);
      old = v128.load(row, 32);
      g2 = multiplyAdd(old, stepSize, g2);
      v128.store(row, multiplyAdd(h2, stepSize, old), 32);
      old = v128.load(row, 48);
      g3 = multiplyAdd(old, stepSize, g3);
      v128.store(row, multiplyAdd(h3, stepSize, old), 48);
      old = v128.load(row, 64);
      g4 = multiplyAdd(old, stepSize, g4);
      v128.store(row, multiplyAdd(h4, stepSize, old), 64);
    }
    Block.add(block, g0, g1, g2, g3, g4);
    Block.add(hiddenDelta + offset, g0, g1, g2, g3, g4);
  }
}

function trainContexts(contextCount: u32, learningRate: f32): void {
  const count = (contextCount * (1 + SAMPLED_NEGATIVES) + 3) & ~3;
  const targetList = targets;
  const poolAddress = pool;
  const mask = POOL_SIZE - 1;
  let next = poolReadIndex;
  for (let target = contextCount; target < count; target++)
    store<usize>(targetList + 4 * target, load<usize>(poolAddress + 4 * (next++ & mask)));
  poolReadIndex = next;
  applySteps(computeStepSizes(contextCount, count, learningRate));
}

/** Appends the words within `radius` of `center` on the same line to `targets`. Returns the new `contextCount`. */
function addContexts(contextCount: u32, batch: usize, length: i32, center: i32, radius: i32): u32 {
  let offset = center;
  while (offset > 0 && center - offset < radius && load<i32>(batch + (offset - 1) * 4) >= 0) offset--;
  for (; offset < length && offset <= center + radius; offset++) {
    const context = load<i32>(batch + offset * 4);
    if (context < 0) break;
    if (offset !== center) store<usize>(targets + 4 * contextCount++, output + context * rowBytes);
  }
  return contextCount;
}

/**
 * Links each position to the next occurrence of its word, or to 0. Stale hash slots from earlier batches are detected.
 */
function indexOccurrences(batch: usize, length: i32): void {
  for (let offset = length - 1; offset >= 0; offset--) {
    const word = load<i32>(batch + offset * 4);
    const slot = lastPositions + (word & (HASH_SLOTS - 1)) * 2;
    const next = i32(load<u16>(slot));
    const matches = next > offset && next < length && load<i32>(batch + next * 4) === word;
    store<u16>(nextOccurrences + offset * 2, select<i32>(next, 0, matches));
    store<u16>(slot, offset);
  }
}

/**
 * Trains on `length` entries at address `batch`. fastText recomputes the mean of a word's rows for every context. Every
 * row receives the same gradient, so updating `hidden` in place and the rows once afterwards is equivalent.
 */
export function trainBatch(batch: usize, length: i32, window: u32, learningRate: f32, seed: u32): void {
  randomState = (u64(seed) + 1) * ((u64(0x9e3779b9) << 32) | 0x7f4a7c15);
  simdRandomState = i64x2(generateRandomBits(), generateRandomBits());
  poolReadIndex = poolWriteIndex = 0;
  fillNegativePool(POOL_SIZE);
  indexOccurrences(batch, length);
  for (let start = 0; start < length; start++) {
    const word = load<i32>(batch + start * 4);
    if (word < 0 || load<u16>(nextOccurrences + start * 2) === PROCESSED) continue;
    const startOffset = load<u32>(starts + word * 4) * 4;
    const endOffset = load<u32>(starts + word * 4, 4) * 4;
    loadHidden(startOffset, endOffset);
    let contextCount: u32 = 0;
    let center = start;
    let occurrenceCount: u32 = 0;
    do {
      contextCount = addContexts(
        contextCount,
        batch,
        length,
        center,
        i32(1 + (u32(generateRandomBits() >> 32) % window)),
      );
      fillNegativePool(POOL_REFRESH_PER_TOKEN);
      if (contextCount >= MIN_CONTEXT_GROUP) {
        trainContexts(contextCount, learningRate);
        contextCount = 0;
      }
      const link = nextOccurrences + center * 2;
      center = load<u16>(link);
      store<u16>(link, PROCESSED);
    } while (center > 0 && ++occurrenceCount < MAX_MERGED_OCCURRENCES);
    if (contextCount > 0) trainContexts(contextCount, learningRate);
    storeHiddenDelta(startOffset, endOffset);
  }
}
