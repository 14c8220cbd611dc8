import { Command } from 'commander';
import { t } from '../../i18n';
import { describeComparison, describeCoverage } from '../../i18n/reports/word-similarity';
import { withEncoding } from '../../io/input-file';
import { openFile } from '../../platform/node/open-files';
import { MeaningApi } from '../../studies/meaning/api';
import { createRankErrorTable, createSliceTable, toEvaluationJson } from '../../studies/meaning/exports';
import { MEANING_SETTINGS, type MeaningSettings } from '../../studies/meaning/settings';
import type { EvaluationReport } from '../../word-similarity/evaluation/report';
import { appendValue, createOption, type SharedOptions } from '../options';
import { createProgressPrinter, printJson, printLine, printTable, printWarning } from '../output';
import { parseEncodingLabel } from '../read-options';
import { addSettingOptions, readSettingOptions } from '../settings-options';

interface EvaluateOptions extends Pick<SharedOptions, 'json'> {
  against?: string[];
  encoding?: string;
}

const MAX_RANK_ERROR_ROWS = 10;

function printReport(report: EvaluationReport): void {
  printTable(createSliceTable(report));
  console.log();
  report.models.forEach(({ name }, modelIndex) => printLine(`${name}: ${describeCoverage(report, modelIndex)}`));
  for (const comparison of report.comparisons) printLine(describeComparison(report, comparison));
  for (const scaleIndex of report.set.scales.keys()) {
    const table = createRankErrorTable(report, 0, scaleIndex);
    console.log();
    printLine(t('meaning.report.worst', { name: report.models[0].name }));
    printTable({ ...table, rows: table.rows.slice(0, MAX_RANK_ERROR_ROWS) });
  }
}

async function runEvaluate(
  modelPath: string,
  pairPath: string,
  options: EvaluateOptions,
  command: Command,
): Promise<void> {
  const modelFiles = [...new Set([modelPath, ...(options.against ?? [])])].map((path) => openFile(path));
  const { report, warnings } = await new MeaningApi().evaluateFiles(
    modelFiles,
    withEncoding(openFile(pairPath), options.encoding),
    readSettingOptions<MeaningSettings>(command, MEANING_SETTINGS),
    createProgressPrinter(),
  );
  for (const warning of warnings) printWarning(warning);
  if (options.json) printJson(toEvaluationJson(report));
  else printReport(report);
}

export function createEvaluateCommand(): Command {
  const command = new Command('evaluate')
    .description(t('meaning.cli.about'))
    .argument('<vectors>', t('meaning.cli.vectors'))
    .argument('<pairs>', t('meaning.cli.pairs'))
    .option('--against <vectors>', t('meaning.cli.against'), appendValue);
  return addSettingOptions(command, MEANING_SETTINGS, { slices: appendValue })
    .option('--encoding <name>', t('meaning.cli.encoding'), parseEncodingLabel)
    .addOption(createOption.json())
    .action(runEvaluate);
}
