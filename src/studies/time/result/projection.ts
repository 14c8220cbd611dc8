import type { Alignment } from '../../../alignment/align-model';
import { standardizeVectors } from '../../../alignment/anchors';
import { centerColumns, computePrincipalAxes } from '../../../numeric/decompositions';
import { getFirstRows, getRow, selectRows } from '../../../numeric/matrix';
import { multiply, transpose } from '../../../numeric/products';
import { range } from '../../../numeric/statistics';
import type { Store } from '../../../pipeline/store';
import { loadModel } from '../../shared/training/stored-model';
import type { TimeResult } from './result';

const BACKGROUND_WORD_COUNT = 300;
/** With this many selected points, the PCA is fitted to them alone, which best preserves their distances. */
const MIN_FITTED_POINTS = 4;

export interface ProjectedWord {
  word: string;
  period: number;
  /** False for a background word. */
  isSelected: boolean;
  x: number;
  y: number;
}

/**
 * Projects the aligned vectors of `words` in each of `periods` onto two principal components, together with each
 * period's 300 most frequent words. A word that is not in a period's vocabulary has no point for that period.
 */
export async function projectPeriods(
  store: Store,
  result: TimeResult,
  periods: number[],
  words: string[],
): Promise<ProjectedWord[]> {
  const points: Omit<ProjectedWord, 'x' | 'y'>[] = [];
  const values: number[] = [];
  for (const period of periods) {
    const { modelKey, alignmentKey } = result.periods[period];
    const model = await loadModel(store, modelKey);
    const selectedRows = words.map((word) => model.words.indexOf(word)).filter((row) => row >= 0);
    const rows = [...new Set([...selectedRows, ...range(Math.min(BACKGROUND_WORD_COUNT, model.words.length))])];
    const { map } = (await store.get<Alignment>(alignmentKey))!;
    for (const value of multiply(selectRows(standardizeVectors(model.vectors), rows), map).values) values.push(value);
    points.push(...rows.map((row) => ({ word: model.words[row], period, isSelected: selectedRows.includes(row) })));
  }

  const vectors = centerColumns({
    rows: points.length,
    columns: result.settings.dim,
    values: Float32Array.from(values),
  });
  const selectedPoints = range(points.length).filter((index) => points[index].isSelected);
  const axes = computePrincipalAxes(
    selectedPoints.length >= MIN_FITTED_POINTS ? centerColumns(selectRows(vectors, selectedPoints)) : vectors,
  );
  const coordinates = multiply(vectors, transpose(getFirstRows(axes, 2)));
  return points.map((point, index) => {
    const [x, y] = getRow(coordinates, index);
    return { ...point, x, y };
  });
}
