import { formatVecLines } from '../src/embedding/vector-files/write-text';
import { createDefaultQuestionnaireText } from '../src/i18n/reports/word-similarity';
import type { StudyContext } from '../src/pipeline/context';
import type { Store } from '../src/pipeline/store';
import { MeaningApi } from '../src/studies/meaning/api';
import { createMeaningState, type MeaningState } from '../src/studies/meaning/state';
import { loadModel } from '../src/studies/shared/training/stored-model';
import type { TimeResult } from '../src/studies/time/result/result';
import { createTextFile, type Example, type Highlight } from './example';
import ratedPairs from './model-labelled-pairs.csv?raw';

const MODEL_NAMES = ['King James Bible', 'World English Bible'];

/** Evaluates the two models of the time example on model-labelled pairs. The highlights are their correlations. */
export async function buildMeaningExample(
  context: StudyContext,
  time: { store: Store; result: TimeResult },
): Promise<Example<MeaningState>> {
  const api = new MeaningApi(context);
  const state = createMeaningState(createDefaultQuestionnaireText());
  for (const [period, name] of MODEL_NAMES.entries()) {
    const model = await loadModel(time.store, time.result.periods[period].modelKey);
    const file = createTextFile(`${name}.vec`, [...formatVecLines(model)]);
    state.models.push({ ...(await api.importModel(file, { maxWords: state.maxWords })), name });
  }
  const set = await api.importPairSet(createTextFile('model-labelled-pairs.csv', [ratedPairs]), 'rated');
  state.sets.push(set);

  const report = await api.evaluateModels(set.key, state.models, state.settings);
  const highlights = report.overall.results.flatMap(({ correlations }, model) =>
    report.set.scales.map(({ rating }, scale): Highlight => [MODEL_NAMES[model], rating!, correlations[scale]!.value]),
  );
  return { state, highlights };
}
