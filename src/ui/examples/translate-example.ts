import { t } from '../../i18n';
import { createDefaultQuestionnaireText } from '../../i18n/reports/word-similarity';
import type { StudyRecord } from '../../platform/browser/database';
import { updateStudy } from '../../platform/browser/studies';
import type { MeaningState } from '../../studies/meaning/state';
import type { PlaceState } from '../../studies/place/state';
import { getTurkicExampleVarieties } from './turkic-varieties';

function translateState({ kind, state }: StudyRecord): Partial<PlaceState | MeaningState> {
  if (kind === 'time') return {};
  if (kind === 'meaning') {
    const sets = (state as MeaningState).sets.map((set) => ({ ...set, name: t('classroom.examples.meaning.set') }));
    return { sets, wording: createDefaultQuestionnaireText() };
  }
  const varieties = getTurkicExampleVarieties();
  return {
    samples: (state as PlaceState).samples.map((sample, index) => ({ ...sample, name: varieties[index].name })),
  };
}

/** Renames the example `study` to `name`, and translates the English names that the build stored in its state. */
export function translateExample(study: StudyRecord, name: string): Promise<void> {
  return updateStudy<PlaceState | MeaningState>(study.id, { name, state: translateState(study) });
}
