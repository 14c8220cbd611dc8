import { readdirSync, readFileSync } from 'node:fs';
import { sum } from '../src/numeric/statistics';

const SAMPLE_MILLISECONDS = 500;

/** Returns the contents of `/proc/pid/name`, or an empty string if the process has exited. */
function readProcFile(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

function listProcessTree(root: number): string[] {
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  const parents = pids.map((pid) => /\) \S (\d+)/.exec(readProcFile(pid, 'stat'))?.[1]);
  const members = [`${root}`];
  for (const member of members) members.push(...pids.filter((_, index) => parents[index] === member));
  return members;
}

/**
 * Approximates the memory of a process tree: private pages of each process, and shared pages once. Reading PSS would
 * take half a core.
 */
function measureMegabytes(root: number): number {
  const statuses = listProcessTree(root).map((pid) => readProcFile(pid, 'status'));
  const getSizes = (kind: string): number[] =>
    statuses.map((status) => Number(new RegExp(`^Rss${kind}:\\s*(\\d+)`, 'm').exec(status)?.[1] ?? 0));
  return (sum(getSizes('Anon')) + Math.max(...getSizes('File')) + Math.max(...getSizes('Shmem'))) / 1024;
}

/**
 * Samples the memory of process `root` and its descendants on Linux. The returned function stops, and returns the peak
 * in MB.
 */
export function sampleMemory(root: number): () => number {
  let peak = 0;
  const sample = (): number => (peak = Math.max(peak, measureMegabytes(root)));
  const timer = setInterval(sample, SAMPLE_MILLISECONDS).unref();
  return () => {
    clearInterval(timer);
    return sample();
  };
}
