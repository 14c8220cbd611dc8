import { findTopK } from '../compute/find-top-k';
import { NeighbourIndex } from '../compute/neighbour-index';
import { computeCosine, createMatrix, getRow, normalizeVector, type Matrix } from '../numeric/matrix';
import type { Embedding } from './embedding';

/** Reads a model's vectors on demand. Word `i` has row `i`. */
export interface VectorSource {
  words: string[];
  columns: number;
  readRow(row: number): Promise<Float32Array>;
  readAll(): Promise<Matrix>;
  /** Loads the function that composes out-of-vocabulary vectors, if the model has subwords. */
  readComposer(): Promise<Embedding['compose']>;
}

export interface WordMatch {
  word: string;
  cosine: number;
}

/**
 * Vector lookup and nearest-neighbour search by word, for trained and loaded models alike. Words are matched exactly, in
 * the model's spelling. Only a search reads all vectors.
 */
export class KeyedVectors {
  private readonly rowIndices = new Map<string, number>();
  private index?: Promise<NeighbourIndex>;
  private composer?: Promise<Embedding['compose']>;

  constructor(private source: VectorSource) {
    source.words.forEach((word, row) => this.rowIndices.set(word, row));
  }

  /** Wraps a model that is in memory, without copying it. */
  static fromEmbedding({ words, vectors, compose }: Embedding): KeyedVectors {
    return new KeyedVectors({
      words,
      columns: vectors.columns,
      readRow: async (row) => getRow(vectors, row),
      readAll: async () => vectors,
      readComposer: async () => compose,
    });
  }

  /** The vocabulary, in descending order of frequency. */
  get words(): string[] {
    return this.source.words;
  }

  get dimensions(): number {
    return this.source.columns;
  }

  /** The memory use after a search: for each value, one float and one byte of the index. */
  get maxBytes(): number {
    return 5 * this.words.length * this.dimensions;
  }

  /** Returns the index of `word` in `words`, or `undefined` if it is out of vocabulary. */
  getRowIndex(word: string): number | undefined {
    return this.rowIndices.get(word);
  }

  /** Returns the vector of `word`, which must not be modified. Out of vocabulary, it is composed from subwords if possible. */
  async getVector(word: string): Promise<Float32Array | undefined> {
    const row = this.rowIndices.get(word);
    if (row !== undefined) return this.source.readRow(row);
    return (await (this.composer ??= this.source.readComposer()))?.(word);
  }

  /** Returns the cosine similarity of two words, or `undefined` if either has no vector. */
  async computeSimilarity(firstWord: string, secondWord: string): Promise<number | undefined> {
    const [first, second] = await Promise.all([this.getVector(firstWord), this.getVector(secondWord)]);
    return first && second && computeCosine(first, second);
  }

  /** Returns, for each of `words`, its `k` nearest other words by descending cosine. A word without a vector has none. */
  async findNeighbours(words: string[], k: number): Promise<WordMatch[][]> {
    // Loading the index first serves the query vectors from memory.
    await this.getIndex();
    const vectors = await Promise.all(words.map((word) => this.getVector(word)));
    const queried = [...words.keys()].filter((index) => vectors[index]);
    const matches = await this.search(
      queried.map((index) => vectors[index]!),
      k,
      queried.map((index) => [this.rowIndices.get(words[index]) ?? -1]),
    );
    let next = 0;
    return vectors.map((vector) => (vector ? matches[next++] : []));
  }

  /** Returns the `k` words nearest to `vector`, which may have any norm, except those at `excludedRows`. */
  async findNearest(vector: Float32Array, k: number, excludedRows: number[] = []): Promise<WordMatch[]> {
    if (vector.length !== this.dimensions) {
      throw new RangeError(`vector has ${vector.length} elements, but the model has ${this.dimensions} dimensions`);
    }
    return (await this.search([vector], k, [excludedRows]))[0];
  }

  private async search(vectors: Float32Array[], k: number, excludedRows: number[][]): Promise<WordMatch[][]> {
    const queries = createMatrix(vectors.length, this.dimensions);
    for (const [row, vector] of vectors.entries()) {
      const query = getRow(queries, row);
      query.set(vector);
      normalizeVector(query);
    }
    const matches = await findTopK(queries, await this.getIndex(), k, { excludedRows });
    return matches.map((nearest) => nearest.map(({ row, score }) => ({ word: this.words[row], cosine: score })));
  }

  private getIndex(): Promise<NeighbourIndex> {
    return (this.index ??= this.source.readAll().then((vectors) => {
      // Replacing the reader releases the chunks that it has cached.
      this.source = { ...this.source, readRow: async (row) => getRow(vectors, row) };
      return new NeighbourIndex(vectors);
    }));
  }
}
