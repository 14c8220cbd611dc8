import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { toInputError } from '../../core/errors';
import { t } from '../../i18n';
import { formatCorrelationTest, formatExportFile } from '../../i18n/reports/place';
import { readText } from '../../io/text';
import { mergeSettings } from '../../pipeline/settings';
import { createNodeContext } from '../../platform/node/context';
import { openFile, openFiles } from '../../platform/node/open-files';
import { checkOutputs, writeTextOutput } from '../../platform/node/output-files';
import { PlaceApi } from '../../studies/place/api';
import {
  createMatrixTable,
  EXPORT_FILE_NAMES,
  getDistanceDecimals,
  listExportFiles,
  type PlaceReport,
} from '../../studies/place/exports';
import { PLACE_PRESETS, PLACE_SETTINGS, type PlaceSettings } from '../../studies/place/settings';
import { createPlaceState, type PlaceState, type Sample } from '../../studies/place/state';
import { validateSamples } from '../../studies/place/warnings';
import { openCache } from '../cache';
import { createOption, type SharedOptions } from '../options';
import { createProgressPrinter, printJson, printLine, printTable, printWarning } from '../output';
import { addProjectOptions, loadProject, saveProject, type ProjectOptions } from '../project-files';
import { addReadOptions, toImportOptions, type ReadFlags } from '../read-options';
import { addSettingOptions, readSettingOptions } from '../settings-options';

interface PlaceOptions extends Pick<SharedOptions, 'preset' | 'threads' | 'json' | 'cache'>, ReadFlags, ProjectOptions {
  places?: string;
  against?: string;
  identify?: string;
  errorRates?: boolean;
  recompute?: boolean;
  out?: string;
}

/** An unreadable file is an error if it is one of `paths`, and a warning if it is in a directory or an archive. */
async function readSamples(api: PlaceApi, paths: string[], options: PlaceOptions): Promise<Sample[]> {
  const readOptions = toImportOptions(options);
  const { samples, rejected } = await api.addSamples(openFiles(paths), [], { readOptions }, createProgressPrinter());
  const fatal = rejected.find(({ unreadableFile }) => unreadableFile && paths.includes(unreadableFile));
  if (fatal) throw toInputError(fatal.message);
  for (const { message } of rejected) printWarning(message);
  return samples;
}

/** Returns `state` with the preset, settings, coordinates and reference matrix that `command` was given. */
async function applyOptions(api: PlaceApi, state: PlaceState, command: Command): Promise<PlaceState> {
  const { preset, places, against } = command.opts<PlaceOptions>();
  const settings = mergeSettings(PLACE_SETTINGS, state.settings, {
    ...(command.getOptionValueSource('preset') === 'cli' && PLACE_PRESETS[preset]),
    ...readSettingOptions<PlaceSettings>(command, PLACE_SETTINGS),
  });
  const updated = { ...state, settings };
  if (places) {
    const { samples, unmatchedNames } = await api.importCoordinates(openFile(places), state.samples);
    if (unmatchedNames.length > 0) printWarning(t('place.map.unmatched', { file: places, names: unmatchedNames }));
    updated.samples = samples;
  }
  if (against) updated.reference = await api.readReferenceMatrix(openFile(against), state.samples);
  return updated;
}

function printReport(report: PlaceReport, { settings, reference }: PlaceState): void {
  const { varieties, errorRates, mantel, nearest } = report;
  const printMatrix = (title: string, matrix: number[][], decimals: number): void => {
    console.log(title);
    printTable(createMatrixTable(varieties, matrix, decimals));
    console.log();
  };
  printMatrix(t('place.measures.distance'), report.distance, getDistanceDecimals(settings));
  printMatrix(`${t('place.measures.perplexity')} (${t('place.cli.rowIsModel')})`, report.perplexity, 1);
  if (errorRates) {
    printMatrix(t('place.measures.word'), errorRates.word, 3);
    printMatrix(t('place.measures.character'), errorRates.character, 3);
  }
  console.log(report.tree);
  const tests = [
    [t('place.correlation.kilometres'), mantel.geography, 'place.correlation.missingCoordinates'],
    [reference?.file, mantel.against, 'place.correlation.missingRow'],
  ] as const;
  for (const [title, test, omissionCode] of tests) {
    if (!test) continue;
    const omission = test.omitted.length > 0 ? ` ${t(omissionCode, { names: test.omitted })}` : '';
    printLine(`${title}: ${formatCorrelationTest(test)}${omission}`);
  }
  if (nearest) {
    const columns = [{ label: t('place.identify.ranking') }, { label: t('place.measures.perplexity'), decimals: 2 }];
    printTable({ columns, rows: nearest.map(({ variety, perplexity }) => [variety, perplexity]) });
  }
}

async function runPlaceCommand(paths: string[], options: PlaceOptions, command: Command): Promise<void> {
  const { out: outputDirectory, identify } = options;
  const inputs = [...paths, options.places, options.against, identify];
  checkOutputs([options.save], inputs);
  const exportPaths = outputDirectory
    ? Object.values(EXPORT_FILE_NAMES).map((name) => join(outputDirectory, name))
    : [];
  checkOutputs(exportPaths, inputs, { createsDirectory: true });

  const context = createNodeContext({ ...options, cache: await openCache(options.cache, paths) });
  const api = new PlaceApi(context);
  const project = await loadProject<PlaceState>(paths, 'place', context.store);
  const initialState = project?.state ?? createPlaceState(await readSamples(api, paths, options));
  const diagnostics = validateSamples(initialState.samples);
  // With an error, the comparison throws it, and the warnings would only hide it.
  if (!diagnostics.some(({ isBlocking }) => isBlocking)) for (const { message } of diagnostics) printWarning(message);
  const state = await applyOptions(api, initialState, command);

  // These are fast and can fail on bad input, so they precede the comparison.
  const errorRates = options.errorRates ? await api.computeErrorRates(state) : undefined;
  const identification =
    identify === undefined ? undefined : await api.identifyVariety(state, await readText(openFile(identify)));
  const { comparison, isOutdated } =
    project && !options.recompute
      ? await api.loadComparison(state, createProgressPrinter())
      : { comparison: await api.compareVarieties(state, createProgressPrinter()), isOutdated: false };
  if (isOutdated) printWarning(`${t('common.newerMethod')} ${t('place.cli.recomputeHint')}`);

  await saveProject(options, { kind: 'place', name: project?.name, state }, context.store);
  if (outputDirectory) {
    mkdirSync(outputDirectory, { recursive: true });
    for (const file of listExportFiles(state, comparison)) {
      await writeTextOutput(join(outputDirectory, file.fileName), [formatExportFile(file)]);
    }
  }
  const report = await api.createReport(state, comparison, { errorRates, identification });
  if (options.json) printJson(report);
  else printReport(report, state);
}

export function createPlaceCommand(): Command {
  const command = new Command('place').description(t('place.cli.about')).argument('<files...>', t('place.cli.files'));
  addSettingOptions(command.addOption(createOption.preset()), PLACE_SETTINGS)
    .option('--no-held-out', t('place.cli.wholeTexts'))
    .option('--places <file>', t('place.cli.places'))
    .option('--against <file>', t('place.cli.against'))
    .option('--identify <file>', t('place.cli.identify'))
    .option('--error-rates', t('place.cli.errorRates'))
    .option('--recompute', t('place.cli.recompute'))
    .option('--out <directory>', t('place.cli.out'));
  for (const name of ['threads', 'json', 'cache'] as const) command.addOption(createOption[name]());
  return addProjectOptions(addReadOptions(command, { dates: false })).action(runPlaceCommand);
}
