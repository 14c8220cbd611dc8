// Tokenizes UTF-8 text, and interns and counts its forms. All positions are memory addresses.

/** Returns the character class of a code point, from the JavaScript engine's Unicode tables. */
declare function classifyCodePoint(code: u32): u32;
/** Writes the spans of the words in a run of an unspaced script, and returns the address after them. */
declare function segment(start: usize, end: usize, spans: usize): usize;

// These constants mirror characters.ts and corpus.ts.
const OTHER: u32 = 1;
const JOINER: u32 = 2;
const MARK: u32 = 8;
const LETTER: u32 = 16;
const UNSPACED: u32 = 32;
const MAX_WORD_LENGTH = 100;
const FORM_SHIFT: u32 = 2;
const STARTS_LINE: u32 = 1;
const MID_SENTENCE: u32 = 2;

const LINE_FEED: u8 = 10;
const SPACE = 32;
const BATCH: usize = 128;

// A slot of the hash table holds a form's 64-bit hash, its token and its count, so a word costs one cache line.
// Forms are compared by hash alone. Among ten million forms, the probability of a collision is 5e-6.
const SLOT_BYTES: usize = 16;
const TOKEN = 8;
const COUNT = 12;
/** A flag in a slot's token: a run with these bytes is exactly one word, so `findWords` can be skipped. */
const IS_WHOLE_RUN: u32 = 1;

const HASHES = memory.data(<i32>BATCH * 8, 16);
/** Sets of ASCII bytes: bit `byte >> 4` of entry `byte & 15`. */
const SEPARATORS = memory.data(16, 16);
const LINE_ENDS = memory.data(16, 16);
/** Sixteen bytes of ones, then sixteen of zeros. */
const MASKS = memory.data(32, 16);

let classes: usize = 0;
let runs: usize = 0;
let spans: usize = 0;
let table: usize = 0;
let slotBits: u32 = 14;
export let forms: u32 = 0;
/** Where the next new form is copied, with a line feed after it. */
export let newForms: usize = 0;
/** Exported only so that the prefetching loads are not optimized away. */
export let prefetchSink: u32 = 0;
let isAtLineStart = true;

/** Takes the addresses of the buffers. The hash table must be last in memory, because it grows. */
export function initializeBuffers(
  classesAddress: usize,
  runsAddress: usize,
  spansAddress: usize,
  tableAddress: usize,
): void {
  classes = classesAddress;
  runs = runsAddress;
  spans = spansAddress;
  table = tableAddress;
  reserveMemory(getTableEnd());
  memory.fill(MASKS, 255, 16);
  store<u8>(LINE_ENDS + LINE_FEED, 1);
  for (let code: u32 = 0; code < 128; code++) {
    if (classifyCodePoint(code) === OTHER)
      store<u8>(SEPARATORS + (code & 15), load<u8>(SEPARATORS + (code & 15)) | (1 << u8(code >> 4)));
  }
}

function reserveMemory(end: usize): void {
  memory.grow(max(0, <i32>(end >> 16) + 1 - memory.size()));
}

function getUtf8Width(address: usize): usize {
  return max(1, clz(~((<u32>load<u8>(address)) << 24)));
}

function getCharacterClass(address: usize): u32 {
  const width = getUtf8Width(address);
  let code: u32 = load<u8>(address);
  if (width > 1) {
    code &= 127 >> (<u32>width);
    for (let next: usize = 1; next < width; next++) code = (code << 6) | (load<u8>(address + next) & 63);
  }
  if (!load<u8>(classes + code)) store<u8>(classes + code, classifyCodePoint(code));
  return load<u8>(classes + code);
}

/**
 * The word rules. Writes the start and end of each word from `out` up to `outEnd`, and returns the address after them.
 * A word is a run of letters, marks and digits with at least one letter. It may contain apostrophes and joiners.
 */
export function findWords(address: usize, end: usize, out: usize, outEnd: usize): usize {
  while (address < end && out < outEnd) {
    const start = address;
    let bitsSeen = getCharacterClass(address);
    address += getUtf8Width(address);
    // A mark that follows no letter, such as an emoji's variation selector, does not start a word.
    if (bitsSeen <= JOINER || bitsSeen === MARK) continue;
    // In UTF-16 units.
    let length = 1 + i32(address - start === 4);
    while (address < end) {
      const characterClass = getCharacterClass(address);
      const next = address + getUtf8Width(address);
      if (
        characterClass === OTHER ||
        (characterClass === JOINER && (next === end || getCharacterClass(next) <= JOINER))
      )
        break;
      bitsSeen |= characterClass;
      length += 1 + i32(next - address === 4);
      address = next;
    }
    if (bitsSeen & UNSPACED) {
      out = segment(start, address, out);
    } else if (bitsSeen & LETTER && length <= MAX_WORD_LENGTH) {
      store<usize>(out, start);
      store<usize>(out, address, 4);
      out += 8;
    }
  }
  return out;
}

/** Writes the start and end of each run of bytes that are not in the set `separators`. Returns the address after them. */
function findRuns(start: usize, end: usize, separators: usize): usize {
  // A separator after the text terminates its last run.
  memory.fill(end, LINE_FEED, 64);
  const set = v128.load(separators);
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  const low = i8x16.splat(15);
  let out = runs;
  let before: u64 = 0;
  for (let address = start; address <= end; address += 64) {
    let inside: u64 = 0;
    for (let part: usize = 0; part < 64; part += 16) {
      const bytes = v128.load(address + part);
      const row = i8x16.swizzle(set, v128.and(bytes, low));
      const separatorBits = v128.and(row, i8x16.swizzle(bits, v128.and(i16x8.shr_u(bytes, 4), low)));
      inside |= (<u64>i8x16.bitmask(i8x16.eq(separatorBits, i8x16.splat(0)))) << part;
    }
    for (let edges = inside ^ ((inside << 1) | before); edges; edges &= edges - 1, out += 4) {
      store<usize>(out, address + <usize>ctz(edges));
    }
    before = inside >> 63;
  }
  return out;
}

function hashInteger(value: u64): u64 {
  value *= ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
  value = (value ^ (value >> 32)) * (((<u64>0xd6e8feb8) << 32) | 0x6659fd93);
  return value ^ (value >> 32);
}

/** Returns a 64-bit hash of the bytes. It is never zero, which marks a free slot. */
export function computeHash(address: usize, end: usize): u64 {
  let hash: u64 = 0;
  do {
    const bytes = v128.and(v128.load(address), v128.load(MASKS + 16 - min<usize>(16, end - address)));
    hash = hashInteger(hashInteger(hash ^ i64x2.extract_lane(bytes, 0)) ^ i64x2.extract_lane(bytes, 1));
    address += 16;
  } while (address < end);
  return hash | 1;
}

/** Indexes by the hash's high bits, so that rehashing writes the new table sequentially. */
function getHomeSlot(hash: u64): usize {
  return table + <usize>(hash >> (64 - slotBits)) * SLOT_BYTES;
}

function getTableEnd(): usize {
  return table + (SLOT_BYTES << slotBits);
}

/** Returns the slot that holds `hash`, or else the free slot for it, by linear probing. */
function findSlot(hash: u64): usize {
  let slot = getHomeSlot(hash);
  while (load<u64>(slot) !== hash && load<u64>(slot)) {
    slot += SLOT_BYTES;
    if (slot === getTableEnd()) slot = table;
  }
  return slot;
}

function resizeTable(): void {
  const start = table;
  const end = getTableEnd();
  table = end;
  slotBits++;
  reserveMemory(getTableEnd());
  for (let slot = start; slot < end; slot += SLOT_BYTES) {
    if (load<u64>(slot)) v128.store(findSlot(load<u64>(slot)), v128.load(slot));
  }
}

/** Returns the slot of the form between `start` and `end`. A new form gets the next id. */
function internForm(start: usize, end: usize, hash: u64): usize {
  if (forms >> (slotBits - 3) >= 5) resizeTable();
  const slot = findSlot(hash);
  if (load<u64>(slot)) return slot;
  store<u64>(slot, hash);
  store<u32>(slot, forms++ << FORM_SHIFT, TOKEN);
  for (let address = start; address < end; address += 16) v128.store(newForms + address - start, v128.load(address));
  newForms += end - start;
  store<u8>(newForms++, LINE_FEED);
  return slot;
}

/** Hashes a batch of runs, and prefetches their slots in a separate loop so that the cache misses overlap. */
function prefetchSlots(first: usize, last: usize): void {
  for (let run = first; run < last; run += 8) {
    store<u64>(HASHES + run - first, inline.always(computeHash(load<usize>(run), load<usize>(run, 4))));
  }
  let bitsSeen: u32 = 0;
  for (let address: usize = 0; address < last - first; address += 8)
    bitsSeen ^= load<u32>(getHomeSlot(load<u64>(HASHES + address)));
  prefetchSink = bitsSeen;
}

function findLineEnd(address: usize): usize {
  let found: i32;
  while (!(found = i8x16.bitmask(i8x16.eq(v128.load(address), i8x16.splat(LINE_FEED))))) address += 16;
  return address + ctz(found);
}

let lineEnd: usize = 0;
let lastEnd: usize = 0;

function countToken(slot: usize, start: usize, end: usize): u32 {
  store<u32>(slot, load<u32>(slot, COUNT) + 1, COUNT);
  let token = load<u32>(slot, TOKEN) & ~IS_WHOLE_RUN;
  token |= (u32(start === lastEnd + 1) & u32(load<u8>(lastEnd) === SPACE)) * MID_SENTENCE;
  lastEnd = end;
  if (lineEnd >= start) return token;
  lineEnd = findLineEnd(start);
  return token | STARTS_LINE;
}

/** Writes each word's token at `out` and the new forms at `formsOut`. Returns the address after the tokens. */
export function tokenizeText(text: usize, textEnd: usize, out: usize, formsOut: usize): usize {
  const runsEnd = findRuns(text, textEnd, SEPARATORS);
  newForms = formsOut;
  // Each block reuses the addresses of the previous one.
  if (lastEnd > text) lastEnd = 0;
  lineEnd = isAtLineStart ? 0 : findLineEnd(text);
  for (let first = runs; first < runsEnd; first += 8 * BATCH) {
    const last = min(first + 8 * BATCH, runsEnd);
    prefetchSlots(first, last);
    for (let run = first; run < last; run += 8) {
      const start = load<usize>(run);
      const end = load<usize>(run, 4);
      const hash = load<u64>(HASHES + run - first);
      const cachedSlot = inline.always(findSlot(hash));
      if (load<u32>(cachedSlot, TOKEN) & IS_WHOLE_RUN) {
        store<u32>(out, inline.always(countToken(cachedSlot, start, end)));
        out += 4;
        continue;
      }
      const spansEnd = findWords(start, end, spans, usize.MAX_VALUE);
      for (let span = spans; span < spansEnd; span += 8, out += 4) {
        const from = load<usize>(span);
        const to = load<usize>(span, 4);
        const isWholeRun = to - from === end - start;
        const slot = internForm(from, to, isWholeRun ? hash : computeHash(from, to));
        if (isWholeRun) store<u32>(slot, load<u32>(slot, TOKEN) | IS_WHOLE_RUN, TOKEN);
        store<u32>(out, countToken(slot, from, to));
      }
    }
  }
  isAtLineStart = lineEnd < textEnd;
  return out;
}

/** Interns each whole line as a form. Writes the ids and the new forms, as `tokenizeText` does. */
export function internLines(text: usize, textEnd: usize, out: usize, formsOut: usize): usize {
  const runsEnd = findRuns(text, textEnd, LINE_ENDS);
  newForms = formsOut;
  for (let first = runs; first < runsEnd; first += 8 * BATCH) {
    const last = min(first + 8 * BATCH, runsEnd);
    prefetchSlots(first, last);
    for (let run = first; run < last; run += 8, out += 4) {
      const slot = internForm(load<usize>(run), load<usize>(run, 4), load<u64>(HASHES + run - first));
      store<u32>(out, load<u32>(slot, TOKEN) >> FORM_SHIFT);
    }
  }
  return out;
}

/** Writes the count of each form, by id, and returns the array's address. No form may be added afterwards. */
export function listCounts(): usize {
  const out = getTableEnd();
  reserveMemory(out + 4 * forms);
  for (let slot = table; slot < out; slot += SLOT_BYTES) {
    if (load<u64>(slot)) store<u32>(out + (load<u32>(slot, TOKEN) >> FORM_SHIFT) * 4, load<u32>(slot, COUNT));
  }
  return out;
}
