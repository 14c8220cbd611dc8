import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toJsonLines } from '../build/datasets.ts';
import type { Corpus } from '../src/corpus/corpus';
import { parsePeriods } from '../src/corpus/periods';
import type { InputFile } from '../src/io/input-file';
import type { Finding } from '../src/lexical-change/finding';
import { createKey } from '../src/pipeline/artifact';
import { createNodeContext } from '../src/platform/node/context';
import { openFile } from '../src/platform/node/open-files';
import { importCorpus } from '../src/studies/shared/corpus/import-corpus';
import { openCorpus } from '../src/studies/shared/corpus/open-corpus';
import { ResultReader } from '../src/studies/time/result/result-reader';
import { runTimeStudy } from '../src/studies/time/run/run-study';
import { createDefaultSettings, type TimeSettings } from '../src/studies/time/settings';
import { getDataPath } from './data';

/** Stage results are cached here between runs. Delete the directory to train again. */
const CACHE_DIRECTORY = process.env.ISOGLOSS_CACHE ?? join(tmpdir(), 'isogloss-bench');

export function createJsonLinesFile(name: string, records: object[]): InputFile {
  return new File([toJsonLines(records)], `${name}.jsonl`);
}

/** Returns the years to use in place of those of `corpus`. */
export type YearAssigner = (corpus: Corpus) => Corpus['documentYears'];

/** Runs a time study. `overrides.preset` selects only the ranking, so that the rankings are compared on the same models. */
export async function runStudy(
  files: InputFile[],
  overrides: Partial<TimeSettings> = {},
  assignYears?: YearAssigner,
): Promise<ResultReader> {
  const context = createNodeContext({ cache: CACHE_DIRECTORY });
  const imported = await importCorpus(context.store, files, {});
  const documentYears = assignYears?.(imported);
  const corpus = documentYears ? { ...imported, documentYears, key: createKey(imported.key, documentYears) } : imported;
  const settings = { ...createDefaultSettings(corpus), ...overrides };
  const result = await runTimeStudy(context, openCorpus(context.store, corpus, settings.spelling), settings, {});
  return new ResultReader(context.store, result);
}

export function getReplacements({ result }: ResultReader): Finding[] {
  return result.findings.filter(({ kind }) => kind === 'replacement');
}

const JOURNAL = getDataPath('time', 'tr-sebilurresad-1908-1925.jsonl.gz');
export const MINUTES = getDataPath('time', 'tr-tbmm-1996-2020.jsonl.gz');
export const LAWS = getDataPath('time', 'tr-laws-1920-2026.jsonl.gz');
export const TWO_ERAS = { ranges: parsePeriods('1908-1925,1996-2020') };

export function runJournalAndMinutesStudy(
  overrides: Partial<TimeSettings> = {},
  assignYears?: YearAssigner,
): Promise<ResultReader> {
  return runStudy([JOURNAL, MINUTES].map(openFile), { periods: TWO_ERAS, ...overrides }, assignYears);
}
