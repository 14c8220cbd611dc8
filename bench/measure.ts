import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { printTable } from '../src/cli/output';
import type { Table } from '../src/io/table';

export const CLI = [process.execPath, 'dist/cli/main.js'];
/** A Python interpreter with gensim installed. */
export const PYTHON = process.env.PYTHON ?? 'python3';

/** Returns the command that trains one gensim model per text on all cores, and saves the last to `out` if given. */
export function buildGensimCommand(texts: string[], epochs: number, out = '-'): string[] {
  return [PYTHON, 'bench/training-gensim.py', `${availableParallelism()}`, `${epochs}`, out, ...texts];
}

export interface CommandMeasurement {
  seconds: number;
  cpuSeconds: number;
  /** The peak resident set. */
  megabytes: number;
  output: string;
}

/** Runs a command to its end under GNU time. */
export function measureCommand(command: string[], input?: string): CommandMeasurement {
  const options = { input, encoding: 'utf8', maxBuffer: Infinity } as const;
  const { status, error, stdout, stderr } = spawnSync('time', ['-f', '%e %U %S %M', ...command], options);
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${error?.message ?? stderr}`);
  const [seconds, user, system, kilobytes] = stderr.trim().split('\n').at(-1)!.split(' ').map(Number);
  return { seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024, output: stdout };
}

export async function measureSeconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** A column is a label, with the decimals to show if it holds numbers. */
export function printResults(columns: (string | [string, number])[], rows: Table['rows']): void {
  const labelled = columns.map((column) => (typeof column === 'string' ? ([column] as const) : column));
  printTable({ columns: labelled.map(([label, decimals]) => ({ label, decimals })), rows });
}
