export type Point = [x: number, y: number];

/** A dense row-major matrix. It is plain data, so it can be stored and posted to workers. */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float32Array;
}

/** Returns a `rows` × `columns` matrix of zeros. */
export function createMatrix(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float32Array(rows * columns) };
}

/** Returns a view of one row, which shares the matrix's memory. */
export function getRow(matrix: Matrix, row: number): Float32Array {
  return matrix.values.subarray(row * matrix.columns, (row + 1) * matrix.columns);
}

/** Returns a new matrix with copies of the given `rows`, in that order. */
export function selectRows(matrix: Matrix, rows: ArrayLike<number>): Matrix {
  const selected = createMatrix(rows.length, matrix.columns);
  for (let i = 0; i < rows.length; i++) selected.values.set(getRow(matrix, rows[i]), i * matrix.columns);
  return selected;
}

export function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** Returns the cosine similarity of `a` and `b`, or 0 if either is the zero vector. */
export function computeCosine(a: Float32Array, b: Float32Array): number {
  let product = 0;
  let aSquared = 0;
  let bSquared = 0;
  for (let i = 0; i < a.length; i++) {
    product += a[i] * b[i];
    aSquared += a[i] * a[i];
    bSquared += b[i] * b[i];
  }
  return product / (Math.sqrt(aSquared * bSquared) || 1);
}

/** Scales `vector` to unit length in place, and returns it. The zero vector is unchanged. */
export function normalizeVector(vector: Float32Array): Float32Array {
  const scale = 1 / (Math.sqrt(dot(vector, vector)) || 1);
  for (let i = 0; i < vector.length; i++) vector[i] *= scale;
  return vector;
}

/** Returns a copy of `matrix` with unit-length rows, whose dot products are cosine similarities. */
export function normalizeRows(matrix: Matrix): Matrix {
  const unit = { ...matrix, values: matrix.values.slice() };
  for (let row = 0; row < unit.rows; row++) normalizeVector(getRow(unit, row));
  return unit;
}

/** Returns the dot product of each row with `vector`. */
export function multiplyVector({ rows, columns, values }: Matrix, vector: Float32Array): Float32Array {
  const dots = new Float32Array(rows);
  for (let row = 0, offset = 0; row < rows; row++) {
    let total = 0;
    for (let column = 0; column < columns; column++) total += values[offset++] * vector[column];
    dots[row] = total;
  }
  return dots;
}

/** Returns a view of the first `count` rows, or of all rows if there are fewer. */
export function getFirstRows(matrix: Matrix, count: number): Matrix {
  const rows = Math.min(count, matrix.rows);
  return { rows, columns: matrix.columns, values: matrix.values.subarray(0, rows * matrix.columns) };
}

export function createIdentity(size: number): Matrix {
  const matrix = createMatrix(size, size);
  for (let i = 0; i < size; i++) matrix.values[i * size + i] = 1;
  return matrix;
}

/** Concatenates matrices with equal row counts horizontally, multiplying each by its scale. */
export function concatenateColumns(parts: [matrix: Matrix, scale: number][]): Matrix {
  const result = createMatrix(
    parts[0][0].rows,
    parts.reduce((columns, [part]) => columns + part.columns, 0),
  );
  for (let row = 0, offset = 0; row < result.rows; row++) {
    for (const [{ columns, values }, scale] of parts) {
      for (let column = 0; column < columns; column++) result.values[offset++] = scale * values[row * columns + column];
    }
  }
  return result;
}

/** Returns the error of an update relative to its size: ‖expected − actual‖ / ‖expected − start‖. */
export function computeRelativeError(actual: Float32Array, expected: Float32Array, start: Float32Array): number {
  const computeDistance = (other: Float32Array): number =>
    Math.sqrt(expected.reduce((total, value, offset) => total + (value - other[offset]) ** 2, 0));
  return computeDistance(actual) / computeDistance(start);
}
