import { basename } from 'node:path';

/** Each `NAME.bench.ts` here is one benchmark: `npm run bench -- NAME [ARGUMENTS]`. */
const modules = import.meta.glob<(args: string[]) => Promise<void>>('./*.bench.ts', { import: 'runBenchmark' });
const names = Object.keys(modules).map((path) => basename(path, '.bench.ts'));

/** The default selection: the benchmarks that have a baseline program or a latency target. */
const DEFAULT_BENCHMARKS = ['training', 'study', 'reading', 'place-speed', 'neighbours', 'exploring'];

const [selected, ...args] = process.argv.slice(2);
if (selected && !names.includes(selected)) {
  console.error(`Usage: npm run bench -- [${names.join(' | ')}]`);
  process.exitCode = 1;
} else {
  for (const name of selected ? [selected] : DEFAULT_BENCHMARKS) {
    console.log(`\n${name}\n`);
    const run = await modules[`./${name}.bench.ts`]();
    await run(args);
  }
}
