import type { Corpus } from '../../../corpus/corpus';
import type { ArtifactKind } from '../../../pipeline/artifact';
import { removeCorpusText } from './remove-text';

/** The artifact kinds that `importCorpus` stores. */
export const CORPUS_ARTIFACTS: ArtifactKind[] = [
  { name: 'block', group: 'texts', containsText: true },
  {
    name: 'corpus',
    // Its forms are in order of first occurrence, and its metadata may be a second text.
    containsText: true,
    removeText: (corpus, { metadataColumns }) => removeCorpusText(corpus as Corpus, metadataColumns),
  },
];

/**
 * Converts a corpus index from format version 1, which listed the blocks even if they were left out. The blocks of
 * another corpus could then be read with its sorted forms. `keys` are those of its study.
 */
export function migrateCorpus(value: unknown, _version: number, keys: ReadonlySet<string>): Corpus {
  const corpus = value as Corpus;
  return corpus.blockKeys.every((block) => keys.has(`${block}/tokens`)) ? corpus : { ...corpus, blockKeys: [] };
}
