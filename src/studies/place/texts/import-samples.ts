import { isInputError } from '../../../core/errors';
import { createMessage, hasCode, type DisplayText } from '../../../core/message';
import { reportProgress, type TaskOptions } from '../../../core/task';
import { getReadOptions, type ImportOptions } from '../../../corpus/readers/list-files';
import type { Coordinates } from '../../../dialectometry/geography/coordinates';
import { inferCoordinates } from '../../../dialectometry/geography/gazetteer';
import { unpackArchives } from '../../../io/archives';
import { describeImportIssue } from '../../../io/import-issue';
import type { InputFile } from '../../../io/input-file';
import type { Store } from '../../../pipeline/store';
import { createUniqueSampleName, type Sample } from '../state';
import { getVarietyName, readSampleText, storeSample } from './read-sample';

export interface TextSource {
  name: string;
  text: string;
  place?: Coordinates;
}

/** A file in any corpus format, an archive of such files, or a text in memory. */
export type SampleSource = InputFile | TextSource;

export interface SampleImportOptions {
  /** Overrides the detected encoding, columns or tiers of the files. */
  readOptions?: ImportOptions;
  /**
   * The `added` samples of an earlier import of the same files, which this import replaces. Each keeps the name,
   * coordinates and edits that it has among the existing samples. Their texts stay stored: see `deleteUnusedTexts`.
   */
  replaces?: Sample[];
}

export interface RejectedSource {
  message: DisplayText;
  /** The name of the file, if reading it failed. Absent for a repeated file or an empty archive. */
  unreadableFile?: string;
}

export interface SampleImport {
  /** The existing samples, followed by the new ones. */
  samples: Sample[];
  /** The new samples as they were read, without the changes carried over from `replaces`. */
  added: Sample[];
  rejected: RejectedSource[];
}

function isFile(source: SampleSource): source is InputFile {
  return 'stream' in source;
}

async function readSample(store: Store, source: SampleSource, name: string, options: ImportOptions): Promise<Sample> {
  if (!isFile(source)) return { ...(await storeSample(store, name, source.text)), place: source.place };
  const { text, skipped } = await readSampleText(source, getReadOptions(source.name, options));
  const sample = await storeSample(store, name, text);
  return { ...sample, skipped, place: await inferCoordinates(getVarietyName(source), sample.scripts[0]?.script, text) };
}

async function readSamples(
  store: Store,
  sources: SampleSource[],
  existing: Sample[],
  options: ImportOptions,
  task: TaskOptions,
): Promise<Omit<SampleImport, 'samples'>> {
  const { files, skipped } = await unpackArchives(sources.filter(isFile));
  const unpackedSources = [...files, ...sources.filter((source) => !isFile(source))];
  const rejected = skipped
    .filter(({ reason }) => !hasCode(reason, 'files.systemFile'))
    .map((issue): RejectedSource => {
      const message = describeImportIssue(issue);
      const { where, reason } = issue;
      const isUnreadable = typeof where === 'string' && !hasCode(reason, 'files.emptyArchive');
      return isUnreadable ? { message, unreadableFile: where } : { message };
    });
  const storedKeys = new Set(await store.keys());
  const samples = [...existing];
  for (const [index, source] of unpackedSources.entries()) {
    const name = isFile(source) ? getVarietyName(source) : source.name;
    const fraction = index / unpackedSources.length;
    reportProgress(task, { label: createMessage('place.progress.reading'), detail: name, fraction });
    try {
      const sample = await readSample(store, source, createUniqueSampleName(name, samples), options);
      const isRepeated = samples.some((other) => other.name === name && other.textKey === sample.textKey);
      if (!isRepeated) samples.push(sample);
      // A repeated file whose text was not stored has restored that text, which needs no report.
      else if (storedKeys.has(sample.textKey)) rejected.push({ message: createMessage('files.givenTwice', { name }) });
      storedKeys.add(sample.textKey);
    } catch (error) {
      if (!isInputError(error)) throw error;
      rejected.push({ message: error.detail, unreadableFile: source.name });
    }
  }
  return { added: samples.slice(existing.length), rejected };
}

/** Implements `PlaceApi.addSamples`. */
export async function importSamples(
  store: Store,
  sources: SampleSource[],
  existing: Sample[],
  { readOptions = {}, replaces = [] }: SampleImportOptions,
  task: TaskOptions,
): Promise<SampleImport> {
  const retained = [...existing];
  const replaced = replaces.flatMap(({ name, textKey }) => {
    // An import appends its samples, so of two samples with one text it added the later.
    const index = retained.findLastIndex((sample) => sample.textKey === textKey);
    return index < 0 ? [] : { importedName: name, edited: retained.splice(index, 1)[0] };
  });
  const { added, rejected } = await readSamples(store, sources, retained, readOptions, task);

  /** Matches `sample` to a replaced sample by its text or, if the text has changed, by the name from its file. */
  const restoreUserChanges = (sample: Sample): Sample => {
    const textMatch = replaced.findIndex(({ edited }) => edited.textKey === sample.textKey);
    const index = textMatch >= 0 ? textMatch : replaced.findIndex(({ importedName }) => importedName === sample.name);
    if (index < 0) return sample;
    const { name, place, edits } = replaced.splice(index, 1)[0].edited;
    return { ...sample, name, edits, place: textMatch >= 0 ? place : (place ?? sample.place) };
  };
  return { samples: [...retained, ...added.map(restoreUserChanges)], added, rejected };
}
