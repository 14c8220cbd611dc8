import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Table } from '../src/io/table';
import { range } from '../src/numeric/statistics';
import { createTemporaryDirectory } from '../src/platform/node/temporary-files';
import { selectEpochCount } from '../src/studies/time/settings';
import { buildGensimCommand, CLI, measureCommand, measureSeconds, printResults } from './measure';
import { withTab } from './page';
import { getTokenizedFile, parseTextSizes, readTokenizedLines } from './texts';

const PERIODS = 4;

/** Splits `lines` into `PERIODS` files, named by consecutive years. Returns the paths. */
function writePeriodFiles(lines: string[]): string[] {
  const directory = createTemporaryDirectory();
  const length = Math.ceil(lines.length / PERIODS);
  return range(PERIODS).map((period) => {
    const path = join(directory, `${2000 + period}.txt`);
    writeFileSync(path, `${lines.slice(period * length, (period + 1) * length).join('\n')}\n`);
    return path;
  });
}

/** Times a default time study against gensim's training of the same models. `args`: text sizes such as `en:2`. */
export async function runBenchmark(args: string[]): Promise<void> {
  const rows: Table['rows'] = [];
  for (const { size, language, words } of parseTextSizes(args)) {
    const files = writePeriodFiles(await readTokenizedLines(language, words));
    const gensim = measureCommand(
      buildGensimCommand([await getTokenizedFile(language, words), ...files], selectEpochCount(words, 'default')),
    );
    const addRow = (name: string, seconds: number, megabytes: number | null): void =>
      void rows.push([size, name, seconds, seconds / gensim.seconds, megabytes]);
    addRow('gensim, training', gensim.seconds, gensim.megabytes);
    const command = measureCommand([...CLI, 'time', ...files, '--period-years', '1']);
    addRow('Command line', command.seconds, command.megabytes);
    await withTab(async (tab) => {
      const reading = await tab.importFiles(files);
      await tab.fillFields({ 'Years per period': 1 });
      const [running, training] = await Promise.all([
        tab.runStudy(),
        measureSeconds(() => tab.waitForElement('[role=status]', 'Aligning')),
      ]);
      addRow('Chromium', reading.seconds + running.seconds, running.megabytes);
      addRow('Chromium, training', training, null);
    });
  }
  printResults(['Text', 'Program', ['Seconds', 1], ['Share of gensim', 2], ['Peak MB', 0]], rows);
}
