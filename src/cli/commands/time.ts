import { InvalidArgumentError, Option, type Command } from 'commander';
import { isEqual } from 'ohash';
import { InputError } from '../../core/errors';
import { createMessage } from '../../core/message';
import type { Corpus } from '../../corpus/corpus';
import { parsePeriods, type PeriodSpec } from '../../corpus/periods';
import { t } from '../../i18n';
import { readQueryWords } from '../../lexical-change/validation/reference-files';
import { createNodeContext } from '../../platform/node/context';
import { openFile, openFiles } from '../../platform/node/open-files';
import { checkOutputs } from '../../platform/node/output-files';
import { TimeApi } from '../../studies/time/api';
import {
  createFindingsTable,
  createPeriodsTable,
  createSuccessorsTable,
  toTimeResultJson,
  type CandidateList,
} from '../../studies/time/exports';
import { selectSubstitutions, type TimeResult } from '../../studies/time/result/result';
import {
  MAX_PERIOD_YEARS,
  resolveTimeSettings,
  TIME_SETTINGS,
  type Filter,
  type TimeSettings,
} from '../../studies/time/settings';
import { createTimeState, type TimeState } from '../../studies/time/state';
import {
  describeEstimate,
  describeMemoryShortage,
  describeOutdatedResult,
  listResultWarnings,
} from '../../studies/time/warnings';
import { openCache } from '../cache';
import { createCorpusCommand, resolveSpelling, type SpellingOptions } from '../corpus-options';
import { createIntegerParser, createOption, type SharedOptions } from '../options';
import { createProgressPrinter, printJson, printLine, printTable, printWarning } from '../output';
import {
  addMetadataOptions,
  addProjectOptions,
  loadProject,
  saveProject,
  selectExportedMetadata,
  type ProjectOptions,
} from '../project-files';
import { printImportIssues, toImportOptions } from '../read-options';
import { addSettingOptions, readSettingOptions } from '../settings-options';

interface TimeCommandOptions
  extends Pick<SharedOptions, 'json' | 'threads' | 'cache'>, SpellingOptions, ProjectOptions {
  periods?: string;
  periodYears?: number;
  words?: string;
  recompute?: boolean;
}

/** The options that only query a result. With no others, a project file's result is printed as it was computed. */
const QUERY_OPTIONS = ['json', 'words'];
/** A smaller corpus finishes too soon for an estimate of the duration to be useful. */
const MIN_TOKENS_FOR_ESTIMATE = 10_000_000;

/** Parses `column=value`, and returns `filters` with that value added to the filter on that column. */
function parseFilter(text: string, filters: Filter[] = []): Filter[] {
  const [, column, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (!column) throw new InvalidArgumentError(t('time.cli.invalidFilter'));
  const values = filters.find((filter) => filter.column === column)?.values ?? [];
  return [...filters.filter((filter) => filter.column !== column), { column, values: [...values, value] }];
}

function parsePeriodOptions({ periods, periodYears }: TimeCommandOptions): PeriodSpec | undefined {
  if (periods) return { ranges: parsePeriods(periods) };
  return periodYears ? { years: periodYears } : undefined;
}

function hasOnlyQueryOptions(command: Command): boolean {
  const explicitNames = Object.keys(command.opts()).filter((name) => command.getOptionValueSource(name) === 'cli');
  return explicitNames.every((name) => QUERY_OPTIONS.includes(name));
}

/** Prints the estimate of a long run and any memory warning, and then runs the study. */
async function runWithEstimate(api: TimeApi, corpus: Corpus, settings: TimeSettings): Promise<TimeResult> {
  if (corpus.documentStarts.at(-1)! >= MIN_TOKENS_FOR_ESTIMATE) {
    printWarning(describeEstimate(await api.estimateRun(corpus.key, settings), settings));
  }
  const shortage = describeMemoryShortage(await api.estimateMemory(corpus.key, settings));
  if (shortage) printWarning(shortage);
  return api.runStudy(corpus.key, settings, createProgressPrinter());
}

/** Prints the warnings about `result` to standard error, and the result with the successors of `words` to standard output. */
async function printResult(api: TimeApi, result: TimeResult, words: string[], json?: boolean): Promise<void> {
  const { undatedDocumentCount: undated, cappedTokenCount } = await api.countExcludedText(result.key);
  if (undated > 0) printWarning(createMessage('time.corpus.undated', { count: undated }));
  if (cappedTokenCount > 0) printWarning(t('time.cli.capped', { cap: result.settings.cap!, cappedTokenCount }));
  listResultWarnings(result).forEach(printWarning);

  const candidates = await api.rankCandidates(result.key, words);
  const candidateLists = words.map((word, index): CandidateList => [word, candidates[index]]);
  if (json) return printJson(toTimeResultJson({ ...result, undated }, candidateLists));
  printTable(createPeriodsTable(result.periods));
  printLine('');
  const substitutions = selectSubstitutions(result);
  if (substitutions.length > 0) printTable(createFindingsTable(result, substitutions));
  else printLine(createMessage('time.findings.none'));
  if (words.length === 0) return;
  printLine('');
  printTable(createSuccessorsTable(candidateLists));
}

async function runTimeCommand(paths: string[], options: TimeCommandOptions, command: Command): Promise<void> {
  // These report their errors before the corpus is read.
  const periods = parsePeriodOptions(options);
  const words = options.words ? await readQueryWords(openFile(options.words)) : [];
  checkOutputs([options.save], [...paths, options.words]);

  const context = createNodeContext({ ...options, cache: await openCache(options.cache, paths) });
  const api = new TimeApi(context);
  const project = await loadProject<TimeState>(paths, 'time', context.store);
  const initialState: TimeState = project?.state ?? {
    ...createTimeState(),
    ...(await api.importFiles(openFiles(paths), toImportOptions(options), undefined, createProgressPrinter())),
  };
  const { corpusKey, resultKey, typedKeys } = initialState;
  if (!corpusKey) throw new InputError('storage.cli.noCorpus', { file: paths[0] });
  const corpus = await api.getCorpus(corpusKey);
  printImportIssues(corpus);
  const metadataColumns = selectExportedMetadata(options, corpus);

  const initialSettings = initialState.settings!;
  const spelling = resolveSpelling(options, initialSettings.spelling);
  const changes = { ...readSettingOptions<TimeSettings>(command, TIME_SETTINGS), periods, spelling };
  const settings = resolveTimeSettings(corpus, changes, { settings: initialSettings, typedKeys });

  const stored = resultKey && !options.recompute ? await api.getResult(resultKey) : undefined;
  const isStoredResultUsed =
    stored && (hasOnlyQueryOptions(command) || (stored.corpusKey === corpusKey && isEqual(stored.settings, settings)));
  const result = isStoredResultUsed ? stored : await runWithEstimate(api, corpus, settings);
  const state = { ...initialState, settings, resultKey: result.key };
  await saveProject(options, { kind: 'time', name: project?.name, state }, context.store, metadataColumns);

  const notices = [describeOutdatedResult(state, result), await api.describeNewerMethod(result.key)];
  for (const notice of notices) if (notice) printWarning(createMessage('time.cli.recomputeHint', { notice }));
  await printResult(api, result, words, options.json);
}

export function createTimeCommand(): Command {
  const command = addSettingOptions(createCorpusCommand('time'), TIME_SETTINGS, { filters: parseFilter })
    .addOption(new Option('--periods <ranges>', t('time.cli.periods')).conflicts('periodYears'))
    .option('--period-years <years>', t('time.cli.periodYears'), createIntegerParser(1, MAX_PERIOD_YEARS))
    .option('--words <file>', t('time.cli.words'))
    .option('--recompute', t('time.cli.recompute'))
    .addOption(createOption.threads())
    .addOption(createOption.cache());
  return addMetadataOptions(addProjectOptions(command)).action(runTimeCommand);
}
