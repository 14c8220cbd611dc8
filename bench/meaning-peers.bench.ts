import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Embedding } from '../src/embedding/embedding';
import { createMemoryBlocks } from '../src/embedding/vector-files/hashed-subwords';
import { formatVecLines } from '../src/embedding/vector-files/write-text';
import { openFile } from '../src/platform/node/open-files';
import { createTemporaryDirectory } from '../src/platform/node/temporary-files';
import { readModelFile, toFileEmbedding } from '../src/studies/meaning/models/model-file';
import { buildEvaluationReport } from '../src/word-similarity/evaluation/report';
import { scorePairs } from '../src/word-similarity/evaluation/score-pairs';
import { VectorLookup } from '../src/word-similarity/evaluation/vector-lookup';
import { readPairSet } from '../src/word-similarity/pairs/read-pair-set';
import { getDataPath } from './data';
import { prepareMinutesFiles } from './meaning-minutes';

const QUERY_COUNT = 1000;
const secondsByOperation: Record<string, number> = {};

async function measureTime<Result>(operation: string, runOperation: () => Promise<Result>): Promise<Result> {
  const startTime = performance.now();
  const result = await runOperation();
  secondsByOperation[operation] = (performance.now() - startTime) / 1000;
  return result;
}

function loadModel(operation: string, path: string): Promise<Embedding> {
  const blocks = createMemoryBlocks();
  return measureTime(operation, async () =>
    toFileEmbedding(await readModelFile(openFile(path), Infinity, blocks), blocks),
  );
}

/** Prints the largest difference from fastText's vectors for the out-of-vocabulary `words`. */
async function compareOovVectors(binPath: string, words: string[]): Promise<void> {
  const model = await loadModel('fasttext', binPath);
  const vocabulary = new Set(model.words);
  const oovWords = words.filter((word) => !vocabulary.has(word));
  const output = execFileSync('fasttext', ['print-word-vectors', binPath], {
    input: oovWords.join('\n'),
    encoding: 'utf8',
  });
  let maxError = 0;
  for (const line of output.trim().split('\n')) {
    const [word, ...values] = line.trim().split(' ');
    const vector = (await model.compose!(word))!;
    maxError = Math.max(maxError, ...values.map((value, index) => Math.abs(Number(value) - vector[index])));
  }
  console.log(
    `${oovWords.length} out-of-vocabulary words: at most ${maxError.toExponential(1)} from print-word-vectors`,
  );
}

/** Compares results and speed with fastText, and with gensim in the interpreter `$PYTHON`. `directory` caches the models. */
export async function runBenchmark([directory]: string[]): Promise<void> {
  const { vecPath, binPath } = await prepareMinutesFiles(directory);
  const { set } = await readPairSet(openFile(getDataPath('time', 'anlamver.csv')));
  const model = await loadModel('text', vecPath);
  const lookup = new VectorLookup(model);
  const queries = model.words.slice(1, QUERY_COUNT + 1);
  const neighbours = await measureTime('neighbours', async () => {
    const results = [];
    for (const word of queries) results.push(await lookup.findNeighbours([word], [], 10));
    return results.map((result) => result.neighbours.map(({ word }) => word));
  });

  const temporaryDirectory = createTemporaryDirectory();
  const [binaryPath, exportPath, ...pairPaths] = ['w2v.bin', 'exported.vec', 'sim.tsv', 'rel.tsv'].map((name) =>
    join(temporaryDirectory, name),
  );
  await writeFile(exportPath, formatVecLines({ words: model.words, vectors: model.vectors }));
  for (const [scaleIndex, { scores }] of set.scales.entries()) {
    await writeFile(
      pairPaths[scaleIndex],
      set.pairs.map((pair, row) => `${pair.join('\t')}\t${scores[row]}\n`),
    );
  }
  const input = JSON.stringify({ vecPath, binPath, binaryPath, exportPath, pairPaths, queries });
  const gensim = JSON.parse(
    execFileSync(process.env.PYTHON ?? 'python3', ['bench/meaning-gensim.py'], { input, encoding: 'utf8' }),
  );
  await loadModel('binary', binaryPath);
  await compareOovVectors(binPath, [...new Set(set.pairs.flat())]);

  const scores = await scorePairs(lookup, set.pairs, false);
  const [{ correlations }] = buildEvaluationReport(set, [{ name: vecPath, scores }]).overall.results;
  set.scales.forEach(({ name }, index) =>
    console.log(`${name}: ${correlations[index]!.value}, gensim ${gensim.spearman[index]}`),
  );
  const matchCount = neighbours.filter((words, index) => words.join() === gensim.neighbours[index].join()).length;
  console.log(`The same ten neighbours in the same order: ${matchCount} of ${QUERY_COUNT}`);
  console.log(`The exported .vec in gensim: at most ${gensim.maxExportError.toExponential(1)} from the original`);
  for (const [operation, seconds] of Object.entries(secondsByOperation)) {
    const gensimSeconds = gensim.seconds[operation];
    console.log(
      `${operation}: ${seconds.toFixed(2)} s, gensim ${gensimSeconds.toFixed(2)} s, ${(gensimSeconds / seconds).toFixed(1)}×`,
    );
  }
}
