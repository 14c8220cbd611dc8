import { basename } from 'node:path';
import { Writable } from 'node:stream';
import { InvalidArgumentError, type Command } from 'commander';
import { InputError } from '../core/errors';
import type { Corpus } from '../corpus/corpus';
import { t } from '../i18n';
import { isProjectFile, PROJECT_EXTENSION } from '../pipeline/project/format';
import type { Store } from '../pipeline/store';
import type { PortableStudy } from '../pipeline/study';
import { openFile } from '../platform/node/open-files';
import { writeOutput } from '../platform/node/output-files';
import type { StudyKind } from '../studies/kinds';
import { selectMetadataColumns } from '../studies/shared/corpus/remove-text';
import { appendValue } from './options';
import { createProgressPrinter } from './output';

export interface ProjectOptions {
  save?: string;
  /** False with `--no-texts`. */
  texts: boolean;
  /** False with `--no-keep-metadata`. */
  keepMetadata?: string[] | false;
}

/** Requires the extension, so that a mistyped path cannot overwrite a corpus. */
function parseProjectPath(path: string): string {
  if (!isProjectFile(path))
    throw new InvalidArgumentError(t('storage.cli.extension', { extension: PROJECT_EXTENSION }));
  return path;
}

export function addProjectOptions(command: Command): Command {
  return command
    .option('--save <file>', t('storage.cli.save'), parseProjectPath)
    .option('--no-texts', t('storage.cli.noTexts'));
}

/** Adds the options of a command whose study has a corpus with metadata. */
export function addMetadataOptions(command: Command): Command {
  return command
    .option('--keep-metadata <column>', t('storage.cli.keepMetadata'), (name, previous?: string[] | false) =>
      appendValue(name, previous || []),
    )
    .option('--no-keep-metadata', t('storage.cli.noMetadata'));
}

/** Returns the metadata columns that `--no-texts` keeps, and lists them on standard error. Call it before computing. */
export function selectExportedMetadata(
  { save, texts, keepMetadata }: ProjectOptions,
  corpus: Corpus,
): string[] | undefined {
  if (!save || texts) {
    if (keepMetadata !== undefined) throw new InputError('storage.cli.needsNoTexts');
    return undefined;
  }
  const kept = selectMetadataColumns(corpus, keepMetadata === false ? [] : keepMetadata);
  const omitted = corpus.metadata.map(({ name }) => name).filter((name) => !kept.includes(name));
  if (corpus.metadata.length > 0)
    console.error(
      t('storage.cli.metadataReport', { file: save, kept: kept.join(', ') || '–', omitted: omitted.join(', ') || '–' }),
    );
  return kept;
}

/** If `paths` is a project file, copies it into the store and returns its study. */
export async function loadProject<State>(
  paths: string[],
  kind: StudyKind,
  store: Store,
): Promise<PortableStudy<State> | undefined> {
  const file = paths.find(isProjectFile);
  if (!file) return undefined;
  if (paths.length > 1) throw new InputError('storage.cli.alone', { file });
  const { openProject } = await import('../studies/projects');
  const { study, copyInto } = await openProject<State>(openFile(file));
  if (study.kind !== kind) throw new InputError('storage.cli.otherKind', { file, kind: study.kind, expected: kind });
  await copyInto(store, createProgressPrinter());
  return study;
}

/** Does nothing without `--save`. `metadataColumns` comes from `selectExportedMetadata`. */
export async function saveProject(
  { save, texts }: ProjectOptions,
  {
    kind,
    state,
    name = basename(save ?? '', PROJECT_EXTENSION),
  }: Omit<PortableStudy<unknown, StudyKind>, 'name'> & { name?: string },
  store: Store,
  metadataColumns?: string[],
): Promise<void> {
  if (!save) return;
  const { exportStudy } = await import('../studies/projects');
  await writeOutput(save, (stream) => {
    const output = Writable.toWeb(stream) as WritableStream<Uint8Array>;
    return exportStudy({ kind, name, state }, store, { texts, metadataColumns }, output, createProgressPrinter());
  });
}
