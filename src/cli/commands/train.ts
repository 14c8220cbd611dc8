import type { Command } from 'commander';
import type { TrainingSettings } from '../../embedding/train';
import { formatVecLines } from '../../embedding/vector-files/write-text';
import { t } from '../../i18n';
import { createNodeContext } from '../../platform/node/context';
import { checkOutputs, writeTextOutput } from '../../platform/node/output-files';
import { requireTexts } from '../../studies/shared/corpus/open-corpus';
import { trainModel } from '../../studies/shared/training/train-model';
import { createTrainingCommand, type SpellingOptions } from '../corpus-options';
import type { SharedOptions } from '../options';
import { createProgressPrinter, printJson, printLine } from '../output';
import { readCorpus } from '../read-corpus';

type Options = SharedOptions & SpellingOptions & Partial<TrainingSettings> & { out: string };

const THESIS_DIMENSIONS = 200;

async function runTrain(paths: string[], options: Options): Promise<void> {
  checkOutputs([options.out], paths);
  const start = performance.now();
  const context = createNodeContext(options);
  const corpus = requireTexts(await readCorpus(context.store, paths, { ...options, undated: true }));
  const settings = {
    ...(options.preset === 'thesis' && { dim: THESIS_DIMENSIONS }),
    ...options,
    name: paths.join(', '),
  };
  const model = await trainModel(context, corpus, settings, createProgressPrinter());
  await writeTextOutput(options.out, formatVecLines(model));

  const result = { tokens: model.tokens, words: model.words.length, seconds: (performance.now() - start) / 1000 };
  if (options.json) printJson(result);
  else printLine(t('training.summary', { ...result, file: options.out }));
}

export function createTrainCommand(): Command {
  return createTrainingCommand('train').requiredOption('--out <file>', t('cli.options.out')).action(runTrain);
}
