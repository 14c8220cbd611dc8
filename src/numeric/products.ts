import { createMatrix, getRow, type Matrix } from './matrix';
import builds from './products.as.ts?wasm';
import { computeLayout, createMemory, instantiateKernel } from './wasm';

const BLOCK_ROWS = 64;
const PANEL_COLUMNS = 8;

interface ProductKernel {
  multiply(left: number, right: number, out: number, rows: number, depth: number, columns: number): void;
  addScaled(sum: number, term: number, weight: number, length: number): void;
  computeWeightedSum(table: number, rows: number, weights: number, count: number, out: number, width: number): void;
}

/** Receives the dot products of query `row` with every target. `dots` may be modified, and is reused after the call. */
export type DotProductVisitor = (row: number, dots: Float32Array) => void;

/**
 * Packs `targets` (one vector per row) for SIMD, and returns a function that computes their dot products with any
 * `queries`. Memory use is independent of the number of queries, which are processed in blocks.
 */
export function createDotProductScanner(targets: Matrix): (queries: Matrix, visit: DotProductVisitor) => void {
  const depth = targets.columns;
  const width = PANEL_COLUMNS * Math.ceil(targets.rows / PANEL_COLUMNS);
  const addresses = computeLayout({ left: BLOCK_ROWS * depth, right: width * depth, out: BLOCK_ROWS * width });
  const memory = createMemory(addresses.end);
  const { multiply } = instantiateKernel<ProductKernel>(builds, memory);
  const left = new Float32Array(memory.buffer, addresses.left, BLOCK_ROWS * depth);
  const right = new Float32Array(memory.buffer, addresses.right, width * depth);
  const out = new Float32Array(memory.buffer, addresses.out, BLOCK_ROWS * width);
  for (let row = 0, offset = 0; row < targets.rows; row++) {
    const start = (row - (row % PANEL_COLUMNS)) * depth + (row % PANEL_COLUMNS);
    for (let column = 0; column < depth; column++) right[start + PANEL_COLUMNS * column] = targets.values[offset++];
  }

  return (queries, visit) => {
    for (let firstRow = 0; firstRow < queries.rows; firstRow += BLOCK_ROWS) {
      const rows = Math.min(BLOCK_ROWS, queries.rows - firstRow);
      left.set(queries.values.subarray(firstRow * depth, (firstRow + rows) * depth));
      multiply(addresses.left, addresses.right, addresses.out, 4 * Math.ceil(rows / 4), depth, width);
      for (let row = 0; row < rows; row++) visit(firstRow + row, out.subarray(row * width, row * width + targets.rows));
    }
  };
}

export function transpose({ rows, columns, values }: Matrix): Matrix {
  const result = createMatrix(columns, rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      result.values[column * rows + row] = values[row * columns + column];
  }
  return result;
}

/** Returns the matrix product `left` × `right`. */
export function multiply(left: Matrix, right: Matrix): Matrix {
  const product = createMatrix(left.rows, right.columns);
  createDotProductScanner(transpose(right))(left, (row, dots) => product.values.set(dots, row * product.columns));
  return product;
}

/**
 * Returns a function that computes Σ `weights[i]` × `table[rows[i]]` over at most `maxTerms` terms. Each call
 * overwrites the previous result.
 */
export function createRowSummer(
  table: Matrix,
  maxTerms: number,
): (rows: Int32Array, weights: Float32Array) => Float32Array {
  const width = 4 * Math.ceil(table.columns / 4);
  const addresses = computeLayout({ table: table.rows * width, rows: maxTerms, weights: maxTerms, out: width });
  const memory = createMemory(addresses.end);
  const { computeWeightedSum } = instantiateKernel<ProductKernel>(builds, memory);
  const [floats, integers] = [new Float32Array(memory.buffer), new Int32Array(memory.buffer)];
  for (let row = 0; row < table.rows; row++) floats.set(getRow(table, row), addresses.table / 4 + row * width);
  const out = new Float32Array(memory.buffer, addresses.out, table.columns);
  return (rows, weights) => {
    integers.set(rows, addresses.rows / 4);
    floats.set(weights, addresses.weights / 4);
    computeWeightedSum(addresses.table, addresses.rows, addresses.weights, rows.length, addresses.out, width);
    return out;
  };
}

/** Returns a zero matrix `sums`, a vector `term`, and a function that adds `weight` × `term` to one row of `sums`. */
export function createRowAccumulator(
  rows: number,
  columns: number,
): { sums: Matrix; term: Float32Array; add(row: number, weight: number): void } {
  const addresses = computeLayout({ term: columns, sums: rows * columns });
  const memory = createMemory(addresses.end);
  const { addScaled } = instantiateKernel<ProductKernel>(builds, memory);
  return {
    sums: { rows, columns, values: new Float32Array(memory.buffer, addresses.sums, rows * columns) },
    term: new Float32Array(memory.buffer, addresses.term, columns),
    add: (row, weight) => addScaled(addresses.sums + 4 * row * columns, addresses.term, weight, columns),
  };
}
