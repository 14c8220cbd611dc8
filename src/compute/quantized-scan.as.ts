// An approximate cosine is the dot product of a row's 8-bit codes with a 16-bit query, times the row's scale. Rows are
// stored in tiles of 16. A tile interleaves its rows two columns at a time, so one instruction processes four rows and
// no horizontal sum is needed.

function addProducts(sums: v128, codes: v128, queryPair: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(codes, queryPair));
}

function applyScales(sums: v128, scales: usize): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(sums), v128.load(scales));
}

/** Returns the maximum approximate cosine of eight rows. */
function computeBlockMaximum(low: v128, high: v128, scales: usize): f32 {
  let maximum = f32x4.pmax(applyScales(low, scales), applyScales(high, scales + 16));
  maximum = f32x4.pmax(maximum, f32x4.shuffle(maximum, maximum, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.pmax(maximum, f32x4.shuffle(maximum, maximum, 1, 0, 3, 2)), 0);
}

/** Writes the maximum of each half tile to `maxima`, and the approximate cosines of the last tile to `dots`. */
export function scanOneQuery(
  codes: usize,
  scales: usize,
  query: usize,
  maxima: usize,
  tileCount: usize,
  columnPairs: usize,
  dots: usize,
): void {
  for (let tile: usize = 0; tile < tileCount; tile++, scales += 64, maxima += 8) {
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let pair: usize = 0; pair < columnPairs; pair++, codes += 32) {
      const queryPair = v128.load32_splat(query + pair * 4);
      a = addProducts(a, v128.load8x8_s(codes), queryPair);
      b = addProducts(b, v128.load8x8_s(codes, 8), queryPair);
      c = addProducts(c, v128.load8x8_s(codes, 16), queryPair);
      d = addProducts(d, v128.load8x8_s(codes, 24), queryPair);
    }
    v128.store(dots, applyScales(a, scales));
    v128.store(dots, applyScales(b, scales + 16), 16);
    v128.store(dots, applyScales(c, scales + 32), 32);
    v128.store(dots, applyScales(d, scales + 48), 48);
    store<f32>(maxima, inline.always(computeBlockMaximum(a, b, scales)));
    store<f32>(maxima, inline.always(computeBlockMaximum(c, d, scales + 32)), 4);
  }
}

/** Computes the same maxima for four queries, which share each load. Queries and their maxima are contiguous. */
export function scanFourQueries(
  codes: usize,
  scales: usize,
  queries: usize,
  maxima: usize,
  tileCount: usize,
  columnPairs: usize,
): void {
  const queryBytes = 4 * columnPairs;
  for (let half: usize = 0; half < 2 * tileCount; half++, scales += 32, maxima += 4) {
    let a0 = i32x4.splat(0);
    let a1 = a0;
    let b0 = a0;
    let b1 = a0;
    let c0 = a0;
    let c1 = a0;
    let d0 = a0;
    let d1 = a0;
    let source = codes + (half >> 1) * 32 * columnPairs + (half & 1) * 16;
    for (let query = queries; query < queries + queryBytes; query += 4, source += 32) {
      const low = v128.load8x8_s(source);
      const high = v128.load8x8_s(source, 8);
      let queryPair = v128.load32_splat(query);
      a0 = addProducts(a0, low, queryPair);
      a1 = addProducts(a1, high, queryPair);
      queryPair = v128.load32_splat(query + queryBytes);
      b0 = addProducts(b0, low, queryPair);
      b1 = addProducts(b1, high, queryPair);
      queryPair = v128.load32_splat(query + 2 * queryBytes);
      c0 = addProducts(c0, low, queryPair);
      c1 = addProducts(c1, high, queryPair);
      queryPair = v128.load32_splat(query + 3 * queryBytes);
      d0 = addProducts(d0, low, queryPair);
      d1 = addProducts(d1, high, queryPair);
    }
    store<f32>(maxima, inline.always(computeBlockMaximum(a0, a1, scales)));
    store<f32>(maxima + 8 * tileCount, inline.always(computeBlockMaximum(b0, b1, scales)));
    store<f32>(maxima + 16 * tileCount, inline.always(computeBlockMaximum(c0, c1, scales)));
    store<f32>(maxima + 24 * tileCount, inline.always(computeBlockMaximum(d0, d1, scales)));
  }
}
