import { InputError, toInputError } from '../../core/errors';
import { createMessage, type Message } from '../../core/message';
import { dot } from '../../numeric/matrix';
import { MAX_DIMENSIONS, MAX_VALUES, MAX_WORDS, type VectorFile } from './vector-file';

const MAX_NOTES = 5;
/** Text below U+0300 is already in NFC, and this test is much faster than `normalize`. */
const MAY_COMPOSE = /[^\0-\u02ff]/;

/** Throws an `InputError` if `wordCount` or `dimensions` exceeds the limits. Call it before allocating. */
export function checkVectorLimits(file: string, wordCount: number, dimensions: number): void {
  if (dimensions < 1 || dimensions > MAX_DIMENSIONS) {
    throw new InputError('vectors.invalidDimensions', { file, dimensions, limit: MAX_DIMENSIONS });
  }
  const limit = Math.min(MAX_WORDS, Math.floor(MAX_VALUES / dimensions));
  if (wordCount > limit) throw new InputError('vectors.tooLarge', { file, limit });
}

/** Collects the vectors of a file. Skips zero vectors and duplicate words, and rejects non-finite values. */
export class VectorCollector {
  private readonly words = new Set<string>();
  private readonly notes: Message[] = [];
  private skippedCount = 0;
  private values: Float32Array;

  constructor(
    private readonly file: string,
    /** The unit of the `position` argument of `add`. */
    private readonly unit: 'line' | 'entry',
    private readonly dimensions: number,
    expectedWordCount: number,
  ) {
    checkVectorLimits(file, expectedWordCount, dimensions);
    this.values = new Float32Array(expectedWordCount * dimensions);
  }

  /** Appends a copy of `vector`. Returns false if the word was skipped. */
  add(rawWord: string, vector: Float32Array, position: number): boolean {
    const word = MAY_COMPOSE.test(rawWord) ? rawWord.normalize() : rawWord;
    const squaredLength = dot(vector, vector);
    if (!Number.isFinite(squaredLength)) throw toInputError(this.createNote('notFinite', word, position));
    const row = this.words.size;
    if (squaredLength === 0 || this.words.add(word).size === row) {
      const cause = squaredLength === 0 ? 'zeroVector' : 'duplicateWord';
      if (this.skippedCount++ < MAX_NOTES) this.notes.push(this.createNote(cause, word, position));
      return false;
    }
    const offset = row * this.dimensions;
    if (offset === this.values.length) this.grow();
    this.values.set(vector, offset);
    return true;
  }

  finish(): Pick<VectorFile, 'words' | 'vectors' | 'notes'> {
    const { file, notes, dimensions: columns } = this;
    const rows = this.words.size;
    if (rows === 0) throw toInputError(notes[0] ?? createMessage('vectors.empty', { file }));
    if (this.skippedCount > MAX_NOTES)
      notes.push(createMessage('vectors.moreSkipped', { count: this.skippedCount - MAX_NOTES }));
    return {
      words: [...this.words],
      vectors: { rows, columns, values: this.values.subarray(0, rows * columns) },
      notes,
    };
  }

  private createNote(cause: 'notFinite' | 'zeroVector' | 'duplicateWord', word: string, position: number): Message {
    return createMessage(`vectors.${cause}`, {
      location: createMessage(`vectors.location.${this.unit}`, { file: this.file, position }),
      word,
    });
  }

  private grow(): void {
    checkVectorLimits(this.file, this.words.size, this.dimensions);
    const rows = Math.min(2 * this.words.size + 1024, Math.floor(MAX_VALUES / this.dimensions));
    const larger = new Float32Array(rows * this.dimensions);
    larger.set(this.values);
    this.values = larger;
  }
}
