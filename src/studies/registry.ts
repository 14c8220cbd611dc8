import type { StudyContext } from '../pipeline/context';
import type { StudyDefinition } from '../pipeline/study';
import type { StudyKind } from './kinds';

export type AnyStudyDefinition = StudyDefinition<unknown, object, StudyContext>;

const LOADERS: Record<StudyKind, () => Promise<AnyStudyDefinition>> = {
  time: async () => (await import('./time/definition')).timeStudy,
  place: async () => (await import('./place/definition')).placeStudy,
  meaning: async () => (await import('./meaning/definition')).meaningStudy,
};

/** Loads the definition of one kind of study, and none of the others' code. */
export function loadStudyDefinition(kind: StudyKind): Promise<AnyStudyDefinition> {
  return LOADERS[kind]();
}
