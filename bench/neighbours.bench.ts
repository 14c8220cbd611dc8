import { writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { WordMatch } from '../src/embedding/keyed-vectors';
import { createTemporaryDirectory } from '../src/platform/node/temporary-files';
import { loadModel, openKeyedVectors } from '../src/studies/shared/training/stored-model';
import { loadLargeStudy } from './large-study';
import { measureCommand, measureSeconds, PYTHON } from './measure';

const QUERY_COUNT = 10_000;
const NEIGHBOUR_COUNT = 10;

/** Times the ten nearest neighbours of the most frequent words, against gensim's `most_similar` in a loop. */
export async function runBenchmark(): Promise<void> {
  const { store, result } = await loadLargeStudy();
  const { words, vectors } = await loadModel(store, result.globalKey);
  const queries = words.slice(0, QUERY_COUNT);
  console.log(`${QUERY_COUNT} searches among ${words.length} words of ${vectors.columns} dimensions`);

  // The times include reading the vectors and building the index.
  const models = [await openKeyedVectors(store, result.globalKey), await openKeyedVectors(store, result.globalKey)];
  let matches: WordMatch[][] = [];
  const batchSeconds = await measureSeconds(
    async () => (matches = await models[0].findNeighbours(queries, NEIGHBOUR_COUNT)),
  );
  const sequentialSeconds = await measureSeconds(async () => {
    for (const word of queries) await models[1].findNeighbours([word], NEIGHBOUR_COUNT);
  });
  console.log(
    `Isogloss, one thread: ${batchSeconds.toFixed(2)} s in one batch, ${sequentialSeconds.toFixed(2)} s one at a time`,
  );

  const directory = createTemporaryDirectory();
  const files = ['vectors', 'words'].map((name) => join(directory, name));
  await Promise.all([writeFile(files[0], vectors.values), writeFile(files[1], words.join('\n'))]);
  for (const threadCount of new Set([1, availableParallelism()])) {
    const limits = ['OMP', 'OPENBLAS', 'MKL'].map((library) => `${library}_NUM_THREADS=${threadCount}`);
    const { output } = measureCommand([
      'env',
      ...limits,
      PYTHON,
      'bench/neighbours-gensim.py',
      ...files,
      `${QUERY_COUNT}`,
    ]);
    const { seconds, nearest }: { seconds: number; nearest: string[][] } = JSON.parse(output);
    const equalCount = matches.filter(
      (near, query) => near.map(({ word }) => word).join() === nearest[query].join(),
    ).length;
    const ratios = [batchSeconds, sequentialSeconds]
      .map((ownSeconds) => `${(seconds / ownSeconds).toFixed(1)}×`)
      .join(' and ');
    console.log(
      `gensim, threads ${threadCount}: ${seconds.toFixed(2)} s, ${ratios}; ${equalCount} lists equal, in order`,
    );
  }
}
