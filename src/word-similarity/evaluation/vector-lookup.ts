import { KeyedVectors, type WordMatch } from '../../embedding/keyed-vectors';
import type { FileEmbedding } from '../../embedding/vector-files/vector-file';
import { dot, normalizeVector } from '../../numeric/matrix';

export interface WordVector {
  /** Has unit length. */
  vector: Float32Array;
  /** The word's index in the vocabulary. Absent if the vector was composed from subwords. */
  row?: number;
}

export interface WordQueryResult {
  /** The query words that have no vector. If there is any, the other fields are empty. */
  missingWords: string[];
  /** The query words whose vector was composed from subwords. */
  composedWords: string[];
  /** In descending order of cosine. */
  neighbours: WordMatch[];
}

/** Looks up user-written words in a model, whose vocabulary may differ from them in case or spelling. */
export class VectorLookup {
  private readonly vectors: KeyedVectors;

  constructor(readonly model: FileEmbedding) {
    this.vectors = KeyedVectors.fromEmbedding(model);
  }

  /** Returns the vector of `word`, or undefined if it has none or a zero one. `ignoreCase` also tries it in lower case. */
  async findVector(word: string, ignoreCase: boolean): Promise<WordVector | undefined> {
    const spellings = this.listSpellings(word, ignoreCase);
    const spelling = spellings.find((form) => this.vectors.getRowIndex(form) !== undefined) ?? spellings[0];
    const vector = await this.vectors.getVector(spelling);
    const squaredNorm = vector ? dot(vector, vector) : 0;
    if (squaredNorm === 0 || !Number.isFinite(squaredNorm)) return undefined;
    return { vector: normalizeVector(vector!.slice()), row: this.vectors.getRowIndex(spelling) };
  }

  /**
   * Returns the `count` words nearest to the sum of the unit vectors of `positive` minus those of `negative`, excluding
   * the query words. With two positive words and one negative, this is the 3CosAdd analogy method.
   */
  async findNeighbours(positive: string[], negative: string[], count: number): Promise<WordQueryResult> {
    const queryWords = [...positive, ...negative];
    const matches = await Promise.all(queryWords.map((word) => this.findVector(word, true)));
    const missingWords = queryWords.filter((_, index) => !matches[index]);
    if (missingWords.length > 0) return { missingWords, composedWords: [], neighbours: [] };

    const query = new Float32Array(this.vectors.dimensions);
    for (const [index, match] of matches.entries()) {
      match!.vector.forEach((value, column) => (query[column] += index < positive.length ? value : -value));
    }
    const excludedRows = matches.flatMap((match) => match!.row ?? []);
    return {
      missingWords,
      composedWords: queryWords.filter((_, index) => matches[index]!.row === undefined),
      neighbours: await this.vectors.findNearest(query, count, excludedRows),
    };
  }

  /** Returns the training counts of `words` and the size of the complete vocabulary, if the model has counts. */
  getCounts(words: string[], ignoreCase: boolean): { counts: Map<string, number>; typeCount: number } | undefined {
    const { model } = this;
    if (!model.counts) return undefined;
    const spellings = words.map((word) => this.listSpellings(word, ignoreCase));
    const pendingForms = new Set(spellings.flat());
    const countsByForm = new Map<string, number>();
    const parts = [{ words: model.words, counts: model.counts }, ...(model.omitted ? [model.omitted] : [])];
    for (const part of parts) {
      part.words.forEach((word, row) => pendingForms.delete(word) && countsByForm.set(word, part.counts[row]));
    }
    const counts = spellings.map((forms) => forms.map((form) => countsByForm.get(form)).find(Boolean) ?? 0);
    return {
      counts: new Map(words.map((word, index) => [word, counts[index]])),
      typeCount: model.words.length + (model.omitted?.words.length ?? 0),
    };
  }

  /** Returns the forms under which `word` is looked up, in order of preference. */
  private listSpellings(word: string, ignoreCase: boolean): string[] {
    const form = this.model.fold?.(word) ?? word.normalize();
    // A vector file has no language tag, so both the default and the Turkish lower case of I and İ are tried.
    return ignoreCase ? [form, form.toLowerCase(), form.toLocaleLowerCase('tr')] : [form];
  }
}
