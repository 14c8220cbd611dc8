import { sum } from '../../numeric/statistics';
import { getArtifactRange, openDatabase, type StudyRecord } from './database';

export interface StudyUsage {
  study: StudyRecord;
  /** By artifact key. */
  artifactBytes: Map<string, number>;
  totalBytes: number;
}

/** Returns the approximate size of `value` in bytes, before the browser compresses it. */
export function estimateSize(value: unknown): number {
  if (typeof value === 'string') return value.length + 2;
  if (typeof value !== 'object' || value === null) return 8;
  // A view is stored with the whole of its buffer.
  if (ArrayBuffer.isView(value)) return value.buffer.byteLength;
  let size = 0;
  for (const part of Symbol.iterator in value ? (value as Iterable<unknown>) : Object.values(value))
    size += estimateSize(part);
  return size;
}

async function measureUsage(study: StudyRecord): Promise<StudyUsage> {
  const { store } = (await openDatabase()).transaction('sizes');
  const range = getArtifactRange(study.id);
  const [keys, sizes] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  const artifactBytes = new Map(keys.map(([, key], index) => [key, sizes[index]]));
  return { study, artifactBytes, totalBytes: estimateSize(study) + sum(sizes) };
}

/** Returns the usage of every study, largest first. */
export async function listUsage(): Promise<StudyUsage[]> {
  const studies = await (await openDatabase()).getAll('studies');
  return (await Promise.all(studies.map(measureUsage))).sort((a, b) => b.totalBytes - a.totalBytes);
}
