export const WORKGROUP_SIZE = 64;

/** A dispatch has at most 65,535 workgroups per dimension, so the grid is two-dimensional. */
const PRELUDE = /* wgsl */ `
const NONE = 0xffffffffu;
const BOUNDARY = 0u;
fn getThreadIndex(id: vec3u, workgroupCounts: vec3u) -> u32 {
  return id.y * workgroupCounts.x * ${WORKGROUP_SIZE}u + id.x;
}`;

const ENTRY_POINT = /* wgsl */ `@compute @workgroup_size(${WORKGROUP_SIZE})
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) workgroupCounts: vec3u)`;

/** Writes the hash slot of the n-gram at each position. Each `table` slot ends as the lowest such position plus one. */
export const FIND_SLOTS = /* wgsl */ `${PRELUDE}
struct Parameters { length: u32, order: u32, mask: u32 }
@group(0) @binding(0) var<storage> parameters: Parameters;
@group(0) @binding(1) var<storage> symbols: array<u32>;
@group(0) @binding(2) var<storage> lowerOrderIds: array<u32>;
@group(0) @binding(3) var<storage, read_write> table: array<atomic<u32>>;
@group(0) @binding(4) var<storage, read_write> slots: array<u32>;

fn getContextId(position: u32) -> u32 {
  if (parameters.order == 1u) { return 0u; }
  if (position == 0u || (parameters.order > 2u && symbols[position - 1u] == BOUNDARY)) { return NONE; }
  return lowerOrderIds[position - 1u];
}

${ENTRY_POINT} {
  let position = getThreadIndex(id, workgroupCounts);
  if (position >= parameters.length) { return; }
  slots[position] = NONE;
  let context = getContextId(position);
  if (context == NONE) { return; }
  let hash = context * 0x9e3779b1u + symbols[position] * 0x85ebca6bu;
  var slot = (hash ^ (hash >> 15u)) & parameters.mask;
  loop {
    let exchange = atomicCompareExchangeWeak(&table[slot], 0u, position + 1u);
    if (exchange.exchanged) { break; }
    // A weak exchange may fail although the slot is free.
    if (exchange.old_value == 0u) { continue; }
    let otherPosition = exchange.old_value - 1u;
    if (symbols[otherPosition] == symbols[position] && getContextId(otherPosition) == context) {
      if (position < otherPosition) { atomicMin(&table[slot], position + 1u); }
      break;
    }
    slot = (slot + 1u) & parameters.mask;
  }
  slots[position] = slot;
}`;

/** Runs after `FIND_SLOTS`. Replaces the slots in `first` by n-gram ids, and counts each id. */
export const COUNT_NGRAMS = /* wgsl */ `${PRELUDE}
struct Parameters { length: u32 }
@group(0) @binding(0) var<storage> parameters: Parameters;
@group(0) @binding(1) var<storage> table: array<u32>;
@group(0) @binding(2) var<storage, read_write> first: array<u32>;
@group(0) @binding(3) var<storage, read_write> count: array<atomic<u32>>;

${ENTRY_POINT} {
  let position = getThreadIndex(id, workgroupCounts);
  if (position >= parameters.length || first[position] == NONE) { return; }
  let ngramId = table[first[position]] - 1u;
  first[position] = ngramId;
  atomicAdd(&count[ngramId], 1u);
}`;

/** Each thread sums the surprisal of one chunk. It first reads the preceding `order - 1` symbols to reach its state. */
export const SCORE_CHUNKS = /* wgsl */ `${PRELUDE}
struct Parameters { chunkCount: u32, order: u32, oovBits: f32 }
struct Arc { symbol: u32, next: u32, bits: f32 }
struct State { backoffState: u32, bits: f32, firstArc: u32, symbolMask: u32 }
@group(0) @binding(0) var<storage> parameters: Parameters;
@group(0) @binding(1) var<storage> symbols: array<u32>;
@group(0) @binding(2) var<storage> chunkOffsets: array<u32>;
@group(0) @binding(3) var<storage> arcs: array<Arc>;
@group(0) @binding(4) var<storage> states: array<State>;
@group(0) @binding(5) var<storage, read_write> totals: array<f32>;

var<private> state = 0u;

fn advanceState(symbol: u32) -> f32 {
  var bits = 0.0;
  loop {
    if ((states[state].symbolMask & (1u << (symbol & 31u))) != 0u) {
      let firstArc = states[state].firstArc;
      let size = states[state + 1u].firstArc - firstArc;
      for (var probe = 0u; probe < size; probe++) {
        let arc = arcs[firstArc + ((symbol + probe) & (size - 1u))];
        if (arc.symbol == NONE) { break; }
        if (arc.symbol == symbol) {
          state = arc.next;
          return bits + arc.bits;
        }
      }
    }
    bits += states[state].bits;
    if (state == 0u) { break; }
    state = states[state].backoffState;
  }
  return bits + parameters.oovBits;
}

${ENTRY_POINT} {
  let chunk = getThreadIndex(id, workgroupCounts);
  if (chunk >= parameters.chunkCount) { return; }
  let start = chunkOffsets[chunk];
  var total = 0.0;
  for (var position = start - min(start, parameters.order - 1u); position < chunkOffsets[chunk + 1u]; position++) {
    total += select(0.0, advanceState(symbols[position]), position >= start);
  }
  totals[chunk] = total;
}`;
