// Project files of the registered kinds of study.
import type { TaskOptions } from '../core/task';
import type { InputFile } from '../io/input-file';
import { readProject, type Project } from '../pipeline/project/read-project';
import { writeProject, type ExportOptions } from '../pipeline/project/write-project';
import type { ReadonlyStore } from '../pipeline/store';
import type { PortableStudy, StudyRepository } from '../pipeline/study';
import { STUDY_KINDS, type StudyKind } from './kinds';
import { loadStudyDefinition } from './registry';

/** Opens the project `file`, of any format version up to the current one. */
export function openProject<State>(file: InputFile): Promise<Project<State, StudyKind>> {
  return readProject(file, STUDY_KINDS, loadStudyDefinition);
}

/**
 * Writes `study` to `output` as a project file, with the artifacts of `store` that its state refers to. Artifacts that
 * it borrows from other studies are read from `options.repository`.
 */
export async function exportStudy(
  study: PortableStudy<unknown, StudyKind>,
  store: ReadonlyStore,
  options: ExportOptions & { repository?: StudyRepository },
  output: WritableStream<Uint8Array>,
  task: TaskOptions = {},
): Promise<void> {
  const definition = await loadStudyDefinition(study.kind);
  const selected = await definition.selectArtifacts(store, study.state, options.repository);
  await writeProject(study, selected, definition.artifacts, options, output, task);
}
