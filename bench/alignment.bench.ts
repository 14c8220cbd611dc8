import { trainAdversarialMap } from '../src/alignment/adversarial';
import { selectDiscriminatorWidth } from '../src/alignment/align-model';
import { evaluateAlignment, standardizeVectors } from '../src/alignment/anchors';
import { solveProcrustes, type RowPair } from '../src/alignment/procrustes';
import { DEFAULT_SCHEDULE, THESIS_SCHEDULE } from '../src/alignment/schedules';
import { activateTensorBackend } from '../src/alignment/tensor-backend';
import type { Backend } from '../src/compute/runtime';
import { getDefaultSpelling } from '../src/corpus/spelling';
import type { SkipGramModel } from '../src/embedding/model';
import type { Matrix } from '../src/numeric/matrix';
import { createNodeContext } from '../src/platform/node/context';
import { importCorpus } from '../src/studies/shared/corpus/import-corpus';
import { openCorpus } from '../src/studies/shared/corpus/open-corpus';
import { trainModel } from '../src/studies/shared/training/train-model';
import { readTokenizedLines } from './texts';

const SCHEDULES = {
  default: DEFAULT_SCHEDULE,
  'default from the identity': { ...DEFAULT_SCHEDULE, start: 'identity' },
  published: THESIS_SCHEDULE,
} as const;

/** Aligns models of the odd and the even paragraphs of one text. Arguments: the backend and the word count. */
export async function runBenchmark([backend = 'wasm', wordCount = '3000000']: string[]): Promise<void> {
  const lines = await readTokenizedLines('en', Number(wordCount));
  const context = createNodeContext();
  const models: SkipGramModel[] = [];
  for (const half of [0, 1]) {
    const file = new File([lines.filter((_, line) => line % 2 === half).join('\n')], 'half.txt');
    const corpus = openCorpus(context.store, await importCorpus(context.store, [file], {}), getDefaultSpelling('en'));
    models.push(
      await trainModel(
        context,
        corpus,
        { dim: 100, epochs: 5, minCount: 5, seed: half + 1, backend: 'wasm', name: file.name },
        {},
      ),
    );
  }

  const [source, target] = models.map(({ vectors }) => standardizeVectors(vectors));
  const targetRows = new Map(models[1].words.map((word, row) => [word, row]));
  const sharedWords = models[0].words.flatMap((word, row): RowPair[] =>
    targetRows.has(word) ? [[row, targetRows.get(word)!]] : [],
  );
  const describeMap = async (map: Matrix): Promise<string> =>
    `${(await evaluateAlignment(source, target, map, sharedWords)).onThemselves} of 1,000 words matched to themselves`;
  console.log(`Procrustes: ${await describeMap(solveProcrustes(source, target, sharedWords.slice(0, 5000)))}`);
  const width = await selectDiscriminatorWidth(context.runtime, backend as Backend);
  await activateTensorBackend(backend as Backend, context.runtime);
  for (const [name, schedule] of Object.entries(SCHEDULES)) {
    let stepCount = 0;
    const start = performance.now();
    const map = await trainAdversarialMap(source, target, {
      schedule,
      width,
      seed: 1,
      onRound: ({ step }) => (stepCount = step),
    });
    console.log(
      `Adversarial, ${name}: ${await describeMap(map)}, ${stepCount} steps, ${Math.round((performance.now() - start) / 1000)} s`,
    );
  }
}
