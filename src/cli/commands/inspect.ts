import type { Command } from 'commander';
import { formatLanguageName, formatNumber, t } from '../../i18n';
import {
  createFilesTable,
  createNotesTable,
  createSkippedTable,
  createTopWordsTable,
  translateImportIssue,
} from '../../i18n/reports/corpus';
import { createNodeContext } from '../../platform/node/context';
import { createCorpusOverview } from '../../studies/shared/corpus/overview';
import { createCorpusCommand, type SpellingOptions } from '../corpus-options';
import { printJson, printTable } from '../output';
import { readCorpus } from '../read-corpus';

async function runInspect(paths: string[], options: SpellingOptions & { json?: boolean }): Promise<void> {
  const { corpus, lexicon, spelling } = await readCorpus(createNodeContext().store, paths, options);
  const overview = createCorpusOverview(corpus, lexicon);
  if (options.json) {
    const [skipped, notes] = [overview.skipped, overview.notes].map((issues) => issues.map(translateImportIssue));
    return printJson({ ...overview, skipped, notes, language: spelling.language });
  }

  for (const key of ['documents', 'undated', 'tokens', 'types'] as const) {
    console.log(`${t(`corpus.${key}`)}: ${formatNumber(overview[key])}`);
  }
  if (overview.firstYear !== null) console.log(`${t('corpus.years')}: ${overview.firstYear}-${overview.lastYear}`);
  console.log(`${t('corpus.language')}: ${formatLanguageName(spelling.language)}\n`);
  printTable(createTopWordsTable(overview));
  for (const table of [createFilesTable(overview), createSkippedTable(overview), createNotesTable(overview)]) {
    if (table.rows.length === 0) continue;
    console.log();
    printTable(table);
  }
}

export function createInspectCommand(): Command {
  return createCorpusCommand('inspect').action(runInspect);
}
