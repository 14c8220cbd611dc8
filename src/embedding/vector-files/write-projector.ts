import { getRow } from '../../numeric/matrix';
import type { Embedding } from '../embedding';

const DIGITS = 6;

/** Yields the lines of an Embedding Projector vector file: one tab-separated vector per line. */
export function* formatProjectorVectors({ vectors }: Pick<Embedding, 'vectors'>): Generator<string> {
  for (let row = 0; row < vectors.rows; row++) {
    yield `${Array.from(getRow(vectors, row), (value) => value.toPrecision(DIGITS)).join('\t')}\n`;
  }
}

/** Yields the lines of an Embedding Projector metadata file. A single-column file has no header. */
export function* formatProjectorMetadata({ words }: Pick<Embedding, 'words'>): Generator<string> {
  for (const word of words) yield `${word}\n`;
}
