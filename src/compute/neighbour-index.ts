import { computeCosine, getRow, type Matrix } from '../numeric/matrix';
import { selectTopIndices } from '../numeric/top-k';
import { computeLayout, createMemory, instantiateKernel } from '../numeric/wasm';
import builds from './quantized-scan.as.ts?wasm';

export interface NeighbourQuery {
  /** The query vector, of unit length. */
  unit: Float32Array;
  excludedRows: readonly number[];
}

export interface RowMatch {
  row: number;
  cosine: number;
}

type ScanArguments = [
  codes: number,
  scales: number,
  queries: number,
  maxima: number,
  tileCount: number,
  columnPairs: number,
];

interface ScanKernel {
  scanOneQuery(...args: [...ScanArguments, dots: number]): void;
  scanFourQueries(...args: ScanArguments): void;
}

const TILE_ROWS = 16;
const BLOCK_ROWS = 8;
const QUERY_GROUP_SIZE = 4;
const MAX_ROW_CODE = 127;
const MAX_QUERY_CODE = 32_767;

/** Quantizes each row to 8-bit `codes` and a scale. Returns the largest rounding error (L2) of any normalised row. */
function encodeRows({ rows, columns, values }: Matrix, codes: Int8Array, scales: Float32Array): number {
  const tileBytes = TILE_ROWS * 2 * Math.ceil(columns / 2);
  let maxError = 0;
  for (let row = 0, sourceOffset = 0; row < rows; row++, sourceOffset += columns) {
    let maxMagnitude = 0;
    let squaredNorm = 0;
    for (let i = sourceOffset; i < sourceOffset + columns; i++) {
      const magnitude = Math.abs(values[i]);
      if (magnitude > maxMagnitude) maxMagnitude = magnitude;
      squaredNorm += magnitude * magnitude;
    }
    if (maxMagnitude === 0) continue;
    const codesPerUnit = MAX_ROW_CODE / maxMagnitude;
    const targetOffset = Math.floor(row / TILE_ROWS) * tileBytes + 2 * (row % TILE_ROWS);
    let squaredError = 0;
    for (let i = 0; i < columns; i++) {
      const exact = values[sourceOffset + i] * codesPerUnit;
      const code = Math.floor(exact + 0.5);
      codes[targetOffset + (i & ~1) * TILE_ROWS + (i & 1)] = code;
      squaredError += (exact - code) * (exact - code);
    }
    const step = 1 / (codesPerUnit * Math.sqrt(squaredNorm));
    scales[row] = step / MAX_QUERY_CODE;
    maxError = Math.max(maxError, step * Math.sqrt(squaredError));
  }
  return maxError;
}

/**
 * An index for exact nearest-neighbour search by cosine similarity. A search scans an 8-bit copy of the vectors, then
 * rescores at full precision every row that is within the quantization error of the top `k`.
 */
export class NeighbourIndex {
  private readonly tileCount: number;
  private readonly columnPairs: number;
  private readonly addresses;
  private readonly buffer: ArrayBuffer;
  private readonly kernel: ScanKernel;
  /** An upper bound on the difference between an approximate cosine and the exact one. */
  private readonly maxCosineError: number;

  constructor(private readonly vectors: Matrix) {
    const tileCount = (this.tileCount = Math.ceil(vectors.rows / TILE_ROWS));
    const columnPairs = (this.columnPairs = Math.ceil(vectors.columns / 2));
    const rows = tileCount * TILE_ROWS;
    const addresses = (this.addresses = computeLayout({
      codes: (rows * columnPairs) / 2,
      scales: rows,
      queries: QUERY_GROUP_SIZE * columnPairs,
      maxima: (QUERY_GROUP_SIZE * rows) / BLOCK_ROWS,
      tileDots: TILE_ROWS,
      tileMaxima: TILE_ROWS / BLOCK_ROWS,
    }));
    const memory = createMemory(addresses.end);
    this.buffer = memory.buffer;
    this.kernel = instantiateKernel<ScanKernel>(builds, memory);
    const rowError = encodeRows(
      vectors,
      new Int8Array(this.buffer, addresses.codes, 2 * rows * columnPairs),
      new Float32Array(this.buffer, addresses.scales, rows),
    );
    this.maxCosineError = rowError + Math.sqrt(vectors.columns) / MAX_QUERY_CODE;
  }

  get columns(): number {
    return this.vectors.columns;
  }

  /** Returns the `k` nearest rows of each query, by descending cosine. Ties are in row order. */
  search(queries: NeighbourQuery[], k: number): RowMatch[][] {
    const { addresses, kernel, tileCount, columnPairs } = this;
    const queryCodes = new Int16Array(this.buffer, addresses.queries, QUERY_GROUP_SIZE * 2 * columnPairs);
    const matches: RowMatch[][] = [];
    for (let first = 0; first < queries.length; first += QUERY_GROUP_SIZE) {
      const group = queries.slice(first, first + QUERY_GROUP_SIZE);
      for (const [slot, { unit }] of group.entries()) {
        for (let i = 0; i < unit.length; i++)
          queryCodes[slot * 2 * columnPairs + i] = Math.round(unit[i] * MAX_QUERY_CODE);
      }
      const scan: ScanArguments = [
        addresses.codes,
        addresses.scales,
        addresses.queries,
        addresses.maxima,
        tileCount,
        columnPairs,
      ];
      if (group.length > 1) kernel.scanFourQueries(...scan);
      else kernel.scanOneQuery(...scan, addresses.tileDots);
      matches.push(...group.map((query, slot) => this.rescoreCandidates(slot, query, k)));
    }
    return matches;
  }

  private rescoreCandidates(slot: number, { unit, excludedRows }: NeighbourQuery, k: number): RowMatch[] {
    const { addresses, vectors, columnPairs } = this;
    const blockCount = (this.tileCount * TILE_ROWS) / BLOCK_ROWS;
    const maxima = new Float32Array(this.buffer, addresses.maxima + 4 * slot * blockCount, blockCount);
    const approximateCosines = new Float32Array(this.buffer, addresses.tileDots, TILE_ROWS);
    // This many blocks contain at least `k` eligible rows, even if two of them are padding of the last tile.
    const requiredBlockCount = k + excludedRows.length + 2;
    const threshold =
      blockCount < requiredBlockCount
        ? -Infinity
        : maxima[selectTopIndices(maxima, requiredBlockCount).at(-1)!] - 2 * this.maxCosineError;
    const matches: RowMatch[] = [];
    for (let block = 0; block < blockCount; block += 2) {
      if (maxima[block] < threshold && maxima[block + 1] < threshold) continue;
      const first = block * BLOCK_ROWS;
      const [codes, scales, query] = [
        addresses.codes + 2 * columnPairs * first,
        addresses.scales + 4 * first,
        addresses.queries + 4 * columnPairs * slot,
      ];
      this.kernel.scanOneQuery(codes, scales, query, addresses.tileMaxima, 1, columnPairs, addresses.tileDots);
      for (let row = first; row < Math.min(first + TILE_ROWS, vectors.rows); row++) {
        if (approximateCosines[row - first] < threshold || excludedRows.includes(row)) continue;
        matches.push({ row, cosine: computeCosine(getRow(vectors, row), unit) });
      }
    }
    return matches.sort((a, b) => b.cosine - a.cosine).slice(0, k);
  }
}
