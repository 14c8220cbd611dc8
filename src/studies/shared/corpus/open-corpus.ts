import { InputError } from '../../../core/errors';
import type { BlockReader, Corpus } from '../../../corpus/corpus';
import { buildLexicon, type CorpusView } from '../../../corpus/lexicon';
import { getDefaultSpelling, type Spelling } from '../../../corpus/spelling';
import type { ReadonlyStore } from '../../../pipeline/store';

function createBlockReader(store: ReadonlyStore, { blockKeys }: Corpus): BlockReader {
  return {
    readTokens: async (block) => (await store.get<Int32Array>(`${blockKeys[block]}/tokens`))!,
    readText: async (block) => (await store.get<Uint8Array>(`${blockKeys[block]}/text`))!,
  };
}

/** Builds the lexicon of `corpus`, whose blocks are in `store`. `spelling` defaults to that of the detected language. */
export function openCorpus(
  store: ReadonlyStore,
  corpus: Corpus,
  spelling: Spelling = getDefaultSpelling(corpus.detectedLanguage),
): CorpusView {
  return { corpus, spelling, lexicon: buildLexicon(corpus, spelling), blocks: createBlockReader(store, corpus) };
}

/** Returns `view`. Throws an `InputError` if its corpus was exported without texts. */
export function requireTexts(view: CorpusView): CorpusView {
  if (view.corpus.blockKeys.length === 0) throw new InputError('corpus.noTexts');
  return view;
}
