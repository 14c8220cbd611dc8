import { printResults } from './measure';
import { withTab, type Tab } from './page';
import { generateSyntheticTurkish, YEARS } from './synthetic-turkish';

/** The last size is that of the thesis. */
const SIZES = ['2:20', '20:20', '200:20', '300:200:short'];
/** A third of each document at a minimum count of 2 has about the vocabulary of the whole at 5. */
const SHORT_RUN = { fraction: 1 / 3, minCount: 2 };

/**
 * Page script: returns the number of types with five or more occurrences, and the largest stored model's vocabulary
 * size.
 */
const VOCABULARY_SIZES_SCRIPT = `(async () => {
  const awaitRequest = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await awaitRequest(indexedDB.open('isogloss'));
  const artifacts = () => database.transaction('artifacts').objectStore('artifacts');
  const keys = await awaitRequest(artifacts().getAllKeys());
  const readAll = (name) => Promise.all(keys
    .filter(([, key]) => key.startsWith(name + '/') && key.split('/').length === 2)
    .map((key) => awaitRequest(artifacts().get(key))));
  const [[corpus], models] = [await readAll('corpus'), await readAll('model')];
  return [corpus.formCounts.filter((count) => count >= 5).length, Math.max(...models.map(({ words }) => words.length))];
})()`;

async function measureStudy(tab: Tab, words: number, dim: number, isShort: boolean): Promise<(number | string)[]> {
  const reading = await tab.importFiles(await generateSyntheticTurkish(words));
  await tab.fillFields({ 'Years per period': 5, Dimensions: dim, Epochs: 1 });
  if (isShort) {
    await tab.fillFields({
      'Most words per document': Math.round((SHORT_RUN.fraction * words) / YEARS),
      'Minimum count': SHORT_RUN.minCount,
    });
  }
  const estimate = /about (.*) of memory/.exec((await tab.page.getByText('A whole run takes').textContent())!)![1];
  const { seconds, megabytes } = await tab.runStudy();
  const vocabularies = await tab.page.evaluate<number[]>(VOCABULARY_SIZES_SCRIPT);
  return [...vocabularies, reading.seconds, reading.megabytes, seconds, megabytes, estimate];
}

/** Runs one-epoch studies of 14 periods in Chromium. Each argument is `MILLIONS_OF_WORDS:DIMENSIONS[:short]`. */
export async function runBenchmark(args: string[]): Promise<void> {
  const rows: (number | string)[][] = [];
  for (const size of args.length > 0 ? args : SIZES) {
    const [millions, dim, isShort] = size.split(':');
    rows.push([
      size,
      ...(await withTab((tab) => measureStudy(tab, Number(millions) * 1e6, Number(dim), isShort === 'short'))),
    ]);
  }
  const columns = ['Five times', 'In the model', 'Import, s', 'Peak MB', 'Run, s', 'Peak MB'];
  printResults(['Size', ...columns.map((label): [string, number] => [label, 0]), 'Estimate'], rows);
}
