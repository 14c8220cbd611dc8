import { InputError } from '../core/errors';
import type { Corpus } from '../corpus/corpus';
import type { CorpusView } from '../corpus/lexicon';
import { getDefaultSpelling } from '../corpus/spelling';
import type { Store } from '../pipeline/store';
import { openFiles } from '../platform/node/open-files';
import { importCorpus } from '../studies/shared/corpus/import-corpus';
import { openCorpus } from '../studies/shared/corpus/open-corpus';
import type { TimeState } from '../studies/time/state';
import { resolveSpelling, type SpellingOptions } from './corpus-options';
import { createProgressPrinter } from './output';
import { loadProject } from './project-files';
import { printImportIssues, toImportOptions } from './read-options';

/** Opens the corpus of `paths`, which are text files or one project file of a time study. */
export async function readCorpus(store: Store, paths: string[], options: SpellingOptions): Promise<CorpusView> {
  const project = await loadProject<TimeState>(paths, 'time', store);
  const corpus = project
    ? await store.get<Corpus>(project.state.corpusKey ?? '')
    : await importCorpus(store, openFiles(paths), toImportOptions(options), createProgressPrinter());
  if (!corpus) throw new InputError('storage.cli.noCorpus', { file: paths[0] });
  printImportIssues(corpus);
  const spelling = project?.state.settings?.spelling ?? getDefaultSpelling(corpus.detectedLanguage);
  return openCorpus(store, corpus, resolveSpelling(options, spelling));
}
