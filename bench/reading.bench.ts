import type { Table } from '../src/io/table';
import { CLI, measureCommand, printResults, PYTHON } from './measure';
import { withTab } from './page';
import { getTokenizedFile, parseTextSizes } from './texts';

/**
 * From a text file to stored tokens and counted words, beside gensim's `build_vocab` on words that are split and in
 * memory. Word2Vec's counts them and fills a matrix; FastText's does the same for subwords too. Arguments: sizes such
 * as `tr:12`.
 */
export async function runBenchmark(args: string[]): Promise<void> {
  const rows: Table['rows'] = [];
  const startupSeconds = measureCommand([...CLI, '--help']).seconds;
  await withTab(async (tab) => {
    for (const { size, language, words } of parseTextSizes(
      args.length > 0 ? args : ['en:2', 'tr:2', 'en:12', 'tr:12'],
    )) {
      const text = await getTokenizedFile(language, words);
      const peer = measureCommand([PYTHON, 'bench/reading-gensim.py', text]);
      const gensim: Record<string, number> = JSON.parse(peer.output);
      const addRow = (name: string, seconds: number, megabytes: number | null): void =>
        void rows.push([size, name, seconds, gensim.Word2Vec / seconds, gensim.FastText / seconds, megabytes]);
      const command = measureCommand([...CLI, 'inspect', text, '--json']);
      addRow('command line', command.seconds, command.megabytes);
      addRow('  less its start-up', command.seconds - startupSeconds, null);
      const { seconds, megabytes } = await tab.importFiles([text]);
      addRow('Chromium', seconds, megabytes);
      addRow('gensim Word2Vec', gensim.Word2Vec, null);
      addRow('gensim FastText', gensim.FastText, peer.megabytes);
    }
  });
  printResults(['Text', 'Reader', ['Seconds', 2], ['× Word2Vec', 1], ['× FastText', 1], ['Peak MB', 0]], rows);
}
