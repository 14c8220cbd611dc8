import { createProgressPrinter } from '../src/cli/output';
import { readCorpus } from '../src/cli/read-corpus';
import { createMemoryBlocks } from '../src/embedding/vector-files/hashed-subwords';
import { formatMessage, formatNumber } from '../src/i18n';
import { describeComparison, describeCoverage, formatInterval } from '../src/i18n/reports/word-similarity';
import { createNodeContext } from '../src/platform/node/context';
import { openFile } from '../src/platform/node/open-files';
import { readModelFile, toFileEmbedding } from '../src/studies/meaning/models/model-file';
import { loadComposer, openCheckpointStore, saveModel } from '../src/studies/shared/training/stored-model';
import { trainModel } from '../src/studies/shared/training/train-model';
import type { Estimate } from '../src/word-similarity/evaluation/bootstrap';
import { buildEvaluationReport, type SliceResult } from '../src/word-similarity/evaluation/report';
import { scorePairs } from '../src/word-similarity/evaluation/score-pairs';
import { VectorLookup } from '../src/word-similarity/evaluation/vector-lookup';
import { readPairSet } from '../src/word-similarity/pairs/read-pair-set';
import { getDataPath } from './data';
import { MINUTES_TRAINING, prepareMinutesFiles } from './meaning-minutes';

function formatEstimate(estimate?: Estimate): string {
  return estimate ? `${formatNumber(estimate.value, 2)} (${formatInterval(estimate)})` : '–';
}

function formatMarkdownRow(facetLabel: string, sliceLabel: string, { pairCount, results }: SliceResult): string {
  const coverage = results.map(({ coveredCount }) => coveredCount).join(' / ');
  const estimates = [0, 1].flatMap((scaleIndex) =>
    results.map(({ correlations }) => formatEstimate(correlations[scaleIndex])),
  );
  return `| ${[facetLabel, sliceLabel, pairCount, coverage, ...estimates].join(' | ')} |`;
}

/** Prints the AnlamVer report by slice for Isogloss and fastText, trained on one text. `directory` caches their files. */
export async function runBenchmark([directory]: string[]): Promise<void> {
  const { textPath, binPath } = await prepareMinutesFiles(directory);
  const { set } = await readPairSet(openFile(getDataPath('time', 'anlamver.csv')));
  const context = createNodeContext();
  const corpus = await readCorpus(context.store, [textPath], { lang: 'tr', foldMarks: false });
  const checkpoints = await openCheckpointStore(context.store, 'model', MINUTES_TRAINING.epochs);
  const settings = { ...MINUTES_TRAINING, backend: 'wasm', name: textPath, checkpoints } as const;
  const { ngrams, ...trained } = await trainModel(context, corpus, settings, createProgressPrinter());
  await saveModel(context.store, 'model', trained, ngrams);
  const blocks = createMemoryBlocks();
  const models = {
    Isogloss: { ...trained, compose: await loadComposer(context.store, 'model') },
    fastText: toFileEmbedding(await readModelFile(openFile(binPath), Infinity, blocks), blocks),
  };
  const scoredModels = [];
  for (const [name, model] of Object.entries(models)) {
    scoredModels.push({ name, scores: await scorePairs(new VectorLookup(model), set.pairs, false) });
  }

  const report = buildEvaluationReport(set, scoredModels);
  console.log(formatMarkdownRow('All pairs', '', report.overall));
  for (const [index, slice] of report.bySlice.entries()) {
    const facetLabel = slice.facetId === report.bySlice[index - 1]?.facetId ? '' : formatMessage(slice.facetLabel);
    console.log(formatMarkdownRow(facetLabel, formatMessage(slice.label), slice));
  }
  scoredModels.forEach(({ name }, modelIndex) => console.log(`${name}: ${describeCoverage(report, modelIndex)}`));
  for (const comparison of report.comparisons) console.log(describeComparison(report, comparison));
}
