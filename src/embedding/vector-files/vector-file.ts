import type { DisplayText } from '../../core/message';
import type { Embedding } from '../embedding';
import type { SubwordBlocks, SubwordScheme } from './hashed-subwords';

export const MAX_DIMENSIONS = 16_384;
/** Two gigabytes of floats. A larger file must be read with a lower `maxWords`. */
export const MAX_VALUES = 500_000_000;
export const MAX_WORDS = 10_000_000;
export const MAX_WORD_BYTES = 10_000;

export type VectorFormat = 'word2vec-text' | 'word2vec-binary' | 'glove' | 'fasttext';

export interface FileEmbedding extends Embedding {
  /** The dictionary entries without a row in `vectors`: those beyond `maxWords`, and those left out. */
  omitted?: { words: string[]; counts: Uint32Array };
}

export interface VectorFile extends Pick<FileEmbedding, 'words' | 'vectors' | 'counts' | 'omitted'> {
  format: VectorFormat;
  /** Whether the file has more words than `maxWords`. */
  partial: boolean;
  subwords?: SubwordScheme;
  /** Warnings about skipped words. */
  notes: DisplayText[];
}

export interface ReadVectorsOptions {
  /** The maximum number of words to read from the start of the file, where the most frequent are. */
  maxWords: number;
  /** Receives the subword table of a fastText model, which may not fit in memory. */
  blocks: SubwordBlocks;
  onProgress?(words: number, fraction?: number): void;
}
