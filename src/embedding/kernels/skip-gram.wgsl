// Each workgroup trains on TOKENS_PER_WORKGROUP positions of the batch. Each invocation owns every WORKGROUP_SIZE-th
// column of all rows. gpu-kernel.ts prepends the constants that are not declared here, `loadWeight` and `addToWeight`.

struct Batch {
  length: i32,
  learningRate: f32,
  seed: u32,
  words: array<i32>,
}

@group(0) @binding(0) var<storage, read> batch: Batch;
// The packed arrays, at offsets STARTS, ROWS, WEIGHTS and NEGATIVES.
@group(0) @binding(1) var<storage, read> lookup: array<u32>;

// The context word and its five negatives.
const TARGET_COUNT = 6u;
const SLICE_COUNT = (STRIDE + WORKGROUP_SIZE - 1) / WORKGROUP_SIZE;
// The kernel is bound by memory latency, so it loads this many of a word's rows together.
const ROWS_PER_LOAD = 4u;

var<workgroup> windowTargets: array<u32, (2 * WINDOW + 1) * TARGET_COUNT>;
var<workgroup> partialDots: array<array<f32, TARGET_COUNT>, WORKGROUP_SIZE>;
var<workgroup> stepSizes: array<f32, TARGET_COUNT>;

// A counter-based random number generator, which needs no shared state.
fn computeHash(value: u32) -> u32 {
  var x = (value ^ (value >> 16u)) * 0x21f0aaadu;
  x = (x ^ (x >> 15u)) * 0x735a2d97u;
  return x ^ (x >> 15u);
}

fn sampleNegative(key: u32, positive: u32) -> u32 {
  var bits = key;
  var word = positive;
  while word == positive {
    bits = computeHash(bits + 0x9e3779b9u);
    let candidate = bits % VOCABULARY_SIZE;
    word = select(lookup[NEGATIVES + 2 * candidate + 1], candidate, computeHash(bits) < lookup[NEGATIVES + 2 * candidate]);
  }
  return word;
}

fn computeStepSize(dot: f32, isContext: bool, key: u32) -> f32 {
  let error = f32(isContext) - 1.0 / (1.0 + exp(-clamp(dot, -8.0, 8.0)));
  let isApplied = abs(error) > f32(computeHash(key)) * (MIN_ERROR / 4294967296.0);
  return select(0.0, batch.learningRate * sign(error) * max(abs(error), MIN_ERROR), isApplied);
}

// Loops over slices and targets have constant bounds, so that they unroll, their loads overlap and their arrays stay
// in registers.
@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let end = min(i32(group.x + 1u) * TOKENS_PER_WORKGROUP, batch.length);
  for (var center = i32(group.x) * TOKENS_PER_WORKGROUP; center < end; center++) {
    let word = batch.words[center];
    if word < 0 { continue; }

    let key = computeHash(batch.seed + u32(center));
    let radius = i32(1u + key % WINDOW);
    var first = center;
    while first > 0 && center - first < radius && batch.words[first - 1] >= 0 { first--; }
    var last = center;
    while last + 1 < batch.length && last - center < radius && batch.words[last + 1] >= 0 { last++; }
    if first == last { continue; }

    // Each sample is a memory access, so the invocations sample the whole window's negatives in parallel.
    for (var slot = lane; slot < u32(last - first + 1) * TARGET_COUNT; slot += WORKGROUP_SIZE) {
      var targetWord = u32(batch.words[first + i32(slot / TARGET_COUNT)]);
      if slot % TARGET_COUNT > 0u { targetWord = sampleNegative(key + slot, targetWord); }
      windowTargets[slot] = targetWord;
    }

    let firstEntry = lookup[STARTS + word];
    let endEntry = lookup[STARTS + word + 1];
    var initialHidden = array<f32, SLICE_COUNT>();
    for (var next = firstEntry; next < endEntry; next += ROWS_PER_LOAD) {
      var terms: array<array<f32, SLICE_COUNT>, ROWS_PER_LOAD>;
      for (var i = 0u; i < ROWS_PER_LOAD; i++) {
        let row = VOCABULARY_SIZE + lookup[ROWS + min(next + i, endEntry - 1)];
        for (var slice = 0u; slice < SLICE_COUNT; slice++) { terms[i][slice] = loadWeight(row, slice * WORKGROUP_SIZE + lane); }
      }
      for (var i = 0u; i < ROWS_PER_LOAD; i++) {
        let weight = select(0.0, bitcast<f32>(lookup[WEIGHTS + next + i]), next + i < endEntry);
        for (var slice = 0u; slice < SLICE_COUNT; slice++) { initialHidden[slice] += weight * terms[i][slice]; }
      }
    }
    var hiddenDelta = array<f32, SLICE_COUNT>();
    workgroupBarrier();

    for (var position = first; position <= last; position++) {
      if position == center { continue; }

      var targets: array<u32, TARGET_COUNT>;
      var values: array<array<f32, SLICE_COUNT>, TARGET_COUNT>;
      for (var t = 0u; t < TARGET_COUNT; t++) {
        targets[t] = windowTargets[u32(position - first) * TARGET_COUNT + t];
        for (var slice = 0u; slice < SLICE_COUNT; slice++) { values[t][slice] = loadWeight(targets[t], slice * WORKGROUP_SIZE + lane); }
      }
      for (var t = 0u; t < TARGET_COUNT; t++) {
        var sum = 0.0;
        for (var slice = 0u; slice < SLICE_COUNT; slice++) { sum += (initialHidden[slice] + hiddenDelta[slice]) * values[t][slice]; }
        partialDots[lane][t] = sum;
      }
      workgroupBarrier();
      for (var t = lane; t < TARGET_COUNT; t += WORKGROUP_SIZE) {
        var sum = 0.0;
        for (var other = 0u; other < WORKGROUP_SIZE; other++) { sum += partialDots[other][t]; }
        stepSizes[t] = computeStepSize(sum, t == 0u, key + u32(position - first) * TARGET_COUNT + t);
      }
      workgroupBarrier();
      for (var slice = 0u; slice < SLICE_COUNT; slice++) {
        let hidden = initialHidden[slice] + hiddenDelta[slice];
        for (var t = 0u; t < TARGET_COUNT; t++) {
          if stepSizes[t] != 0 { addToWeight(targets[t], slice * WORKGROUP_SIZE + lane, stepSizes[t] * hidden); }
          hiddenDelta[slice] += stepSizes[t] * values[t][slice];
        }
      }
    }

    for (var entry = firstEntry; entry < endEntry; entry++) {
      let row = VOCABULARY_SIZE + lookup[ROWS + entry];
      for (var slice = 0u; slice < SLICE_COUNT; slice++) { addToWeight(row, slice * WORKGROUP_SIZE + lane, hiddenDelta[slice]); }
    }
  }
}
