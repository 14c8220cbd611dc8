const [TAB, SPACE, PLUS, COMMA, MINUS, POINT, ZERO] = Array.from('\t +,-.0', (character) => character.charCodeAt(0));
const POWERS_OF_TEN = Float64Array.from({ length: 64 }, (_, power) => Number(`1e${power}`));
const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/**
 * Parses the numbers of `line` from offset `start` into `target`. Returns whether there were exactly `target.length`.
 * This loop dominates loading time, so plain decimals are parsed without allocating substrings.
 */
export function parseNumbers(line: string, start: number, target: Float32Array): boolean {
  const end = line.length;
  let count = 0;
  for (let offset = start; offset < end; offset++) {
    const firstCode = line.charCodeAt(offset);
    if (firstCode === SPACE || firstCode === TAB) continue;
    const fieldStart = offset;
    if (firstCode === MINUS || firstCode === PLUS) offset++;
    let mantissa = 0;
    let digitCount = 0;
    let pointPosition = -1;
    let isPlainDecimal = true;
    for (; offset < end; offset++) {
      const code = line.charCodeAt(offset);
      if (code >= ZERO && code <= ZERO + 9) {
        mantissa = mantissa * 10 + (code - ZERO);
        digitCount++;
      } else if (code === SPACE || code === TAB) break;
      else if ((code === POINT || code === COMMA) && pointPosition < 0) pointPosition = digitCount;
      else isPlainDecimal = false;
    }
    if (count === target.length) return false;
    if (isPlainDecimal && digitCount > 0 && digitCount < POWERS_OF_TEN.length) {
      const magnitude = pointPosition < 0 ? mantissa : mantissa / POWERS_OF_TEN[digitCount - pointPosition];
      target[count++] = firstCode === MINUS ? -magnitude : magnitude;
    } else {
      const field = line.slice(fieldStart, offset).replace(',', '.');
      if (!DECIMAL.test(field)) return false;
      target[count++] = Number(field);
    }
  }
  return count === target.length;
}
