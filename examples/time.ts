import type { StudyContext } from '../src/pipeline/context';
import { TimeApi } from '../src/studies/time/api';
import type { TimeResult } from '../src/studies/time/result/result';
import { createTimeState, type TimeState } from '../src/studies/time/state';
import { KING_JAMES_YEAR, readKingJamesBible, readWorldEnglishBible, WORLD_ENGLISH_YEAR } from './bibles';
import { createTextFile, type Example, type Highlight } from './example';

/** Compares the two Bibles. The highlights are the word replacements, with their scores. */
export async function buildTimeExample(context: StudyContext): Promise<Example<TimeState> & { result: TimeResult }> {
  const api = new TimeApi(context);
  // One file per chapter, so that each concordance line names its chapter.
  const files = [...readKingJamesBible(), ...readWorldEnglishBible()].map(({ year, id, text }) =>
    createTextFile(`${year}/${id}.txt`, [text]),
  );
  const { corpusKey, settings: defaults } = await api.importFiles(files);
  const ranges = [KING_JAMES_YEAR, WORLD_ENGLISH_YEAR].map((year) => ({ from: year, to: year }));
  // Small models keep the download small, and `repeatable` makes the build deterministic.
  const settings = { ...defaults, periods: { ranges }, dim: 40, minCount: 15, epochs: 10, repeatable: true };
  const result = await api.runStudy(corpusKey, settings);
  const highlights = result.findings
    .filter(({ kind }) => kind === 'replacement')
    .map((finding): Highlight => [finding.old, finding.new, finding.score]);
  return { state: { ...createTimeState(), corpusKey, settings, resultKey: result.key }, highlights, result };
}
