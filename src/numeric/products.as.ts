/** Returns a × b + c without fused multiply-add, so that results are identical on every machine. */
function multiplyAdd(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), c);
}

/**
 * Computes `out` = `left` × `right`. `rows` must be a multiple of 4 and `columns` a multiple of 8. `right` is packed in
 * panels of 8 columns, each of which stays in cache while it is multiplied by all of `left`.
 */
export function multiply(left: usize, right: usize, out: usize, rows: usize, depth: usize, columns: usize): void {
  const leftBytes = depth * 4;
  const outBytes = columns * 4;
  for (let column: usize = 0; column < columns; column += 8) {
    for (let row: usize = 0; row < rows; row += 4) {
      let a0 = f32x4.splat(0);
      let a1 = a0;
      let b0 = a0;
      let b1 = a0;
      let c0 = a0;
      let c1 = a0;
      let d0 = a0;
      let d1 = a0;
      let source = left + row * leftBytes;
      let panel = right + column * leftBytes;
      for (const end = source + leftBytes; source < end; source += 4, panel += 32) {
        const low = v128.load(panel);
        const high = v128.load(panel, 16);
        let value = v128.load32_splat(source);
        a0 = multiplyAdd(value, low, a0);
        a1 = multiplyAdd(value, high, a1);
        value = v128.load32_splat(source + leftBytes);
        b0 = multiplyAdd(value, low, b0);
        b1 = multiplyAdd(value, high, b1);
        value = v128.load32_splat(source + 2 * leftBytes);
        c0 = multiplyAdd(value, low, c0);
        c1 = multiplyAdd(value, high, c1);
        value = v128.load32_splat(source + 3 * leftBytes);
        d0 = multiplyAdd(value, low, d0);
        d1 = multiplyAdd(value, high, d1);
      }
      const destination = out + row * outBytes + column * 4;
      v128.store(destination, a0);
      v128.store(destination, a1, 16);
      v128.store(destination + outBytes, b0);
      v128.store(destination + outBytes, b1, 16);
      v128.store(destination + 2 * outBytes, c0);
      v128.store(destination + 2 * outBytes, c1, 16);
      v128.store(destination + 3 * outBytes, d0);
      v128.store(destination + 3 * outBytes, d1, 16);
    }
  }
}

/** Computes `sum` += `weight` × `term` over `length` floats. */
export function addScaled(sum: usize, term: usize, weight: f32, length: usize): void {
  const weights = f32x4.splat(weight);
  let offset: usize = 0;
  for (; offset + 16 <= 4 * length; offset += 16)
    v128.store(sum + offset, multiplyAdd(v128.load(term + offset), weights, v128.load(sum + offset)));
  for (; offset < 4 * length; offset += 4)
    store<f32>(sum + offset, load<f32>(term + offset) * weight + load<f32>(sum + offset));
}

/** Computes `out` = Σ `weights[i]` × `table[rows[i]]` over `count` terms. `width` must be a multiple of 4. */
export function computeWeightedSum(
  table: usize,
  rows: usize,
  weights: usize,
  count: usize,
  out: usize,
  width: usize,
): void {
  const bytes = width * 4;
  for (let offset: usize = 0; offset < bytes; offset += 16) v128.store(out + offset, f32x4.splat(0));
  for (let entry: usize = 0; entry < count * 4; entry += 4)
    inline.always(addScaled(out, table + load<usize>(rows + entry) * bytes, load<f32>(weights + entry), width));
}
