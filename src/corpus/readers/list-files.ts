import { unpackArchives } from '../../io/archives';
import type { ImportIssue } from '../../io/import-issue';
import type { InputFile } from '../../io/input-file';
import { createDatePathResolver } from './date-paths';
import { ReadContext, type ReadOptions } from './read-context';

export interface ImportOptions {
  all?: ReadOptions;
  /** Options by file name. They override `all`. */
  byFile?: Map<string, ReadOptions>;
  /** Skips the detection of dates, and so any ambiguity about them. */
  undated?: boolean;
}

export interface FileListing {
  files: InputFile[];
  skipped: ImportIssue[];
  createContext(file: InputFile, options: ImportOptions): ReadContext;
}

export function getReadOptions(name: string, { all, byFile }: ImportOptions): ReadOptions {
  return { ...all, ...byFile?.get(name) };
}

/** Unpacks the archives among `inputs`, and lists the files to read. */
export async function listFiles(inputs: InputFile[]): Promise<FileListing> {
  const { files, skipped } = await unpackArchives(inputs);
  const getDatePath = createDatePathResolver(files);
  const createContext: FileListing['createContext'] = (file, options) =>
    new ReadContext(file, getReadOptions(file.name, options), options.undated ? undefined : getDatePath(file));
  return { files, skipped, createContext };
}
