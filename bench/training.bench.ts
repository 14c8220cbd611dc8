import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Table } from '../src/io/table';
import { mean } from '../src/numeric/statistics';
import { createTemporaryDirectory } from '../src/platform/node/temporary-files';
import { getDataPath } from './data';
import { buildGensimCommand, CLI, measureCommand, printResults } from './measure';
import { getTokenizedFile, parseTextSizes, type TextLanguage } from './texts';

const EPOCHS = 5;

/** Each writes `OUT.vec`. With fewer than ten threads, fastText leaves part of its input matrix uninitialised. */
const TRAINERS: Record<string, (text: string, out: string) => string[]> = {
  wasm: (text, out) => [...CLI, 'train', text, '--out', `${out}.vec`, '--backend', 'wasm'],
  'wasm-1': (text, out) => [...TRAINERS.wasm(text, out), '--threads', '1'],
  webgpu: (text, out) => [...CLI, 'train', text, '--out', `${out}.vec`, '--backend', 'webgpu'],
  gensim: (text, out) => buildGensimCommand([text], EPOCHS, `${out}.vec`),
  fastText: (text, out) => ['fasttext', 'skipgram', '-input', text, '-output', out, '-thread', '10', '-verbose', '0'],
};

/** The mean Spearman over the English word-pair sets, or that of AnlamVer's relatedness. */
function evaluateQuality(vectors: string, language: TextLanguage): number {
  const spearman = (...set: string[]): Record<string, number> =>
    JSON.parse(measureCommand([...CLI, 'evaluate', vectors, getDataPath('time', ...set), '--json']).output).spearman;
  if (language === 'tr') return spearman('anlamver.csv').Rel;
  const sets = readdirSync(getDataPath('time', 'eval')).filter((name) => name.endsWith('.tsv'));
  return mean(sets.map((name) => spearman('eval', name).score));
}

/**
 * Times training from a text file to a `.vec` file. `args`: text sizes such as `en:2` (millions of words), and
 * trainers.
 */
export async function runBenchmark(args: string[]): Promise<void> {
  const selectedTrainers = args.filter((name) => name in TRAINERS);
  const out = join(createTemporaryDirectory(), 'model');
  const rows: Table['rows'] = [];
  for (const { size, language, words } of parseTextSizes(args.filter((name) => !selectedTrainers.includes(name)))) {
    const text = await getTokenizedFile(language, words);
    let baselineSeconds: number | undefined;
    for (const name of selectedTrainers.length > 0 ? selectedTrainers : ['wasm', 'wasm-1', 'gensim', 'fastText']) {
      const { seconds, cpuSeconds, megabytes } = measureCommand(TRAINERS[name](text, out));
      baselineSeconds ??= seconds;
      rows.push([
        size,
        name,
        seconds,
        seconds / baselineSeconds,
        cpuSeconds,
        megabytes,
        evaluateQuality(`${out}.vec`, language),
      ]);
    }
  }
  printResults(
    ['Text', 'Trainer', ['Seconds', 1], ['Times the first', 1], ['CPU seconds', 1], ['Peak MB', 0], ['Quality', 3]],
    rows,
  );
}
