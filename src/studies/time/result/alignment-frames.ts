import { selectDiscriminatorWidth, trainMapOnBackend } from '../../../alignment/align-model';
import { findSharedWords, standardizeVectors } from '../../../alignment/anchors';
import { countSelfMatches, findCslsMatches } from '../../../alignment/csls';
import { selectPairedRows } from '../../../alignment/procrustes';
import { DEFAULT_SCHEDULE, type AdversarialSchedule } from '../../../alignment/schedules';
import type { TaskOptions } from '../../../core/task';
import { centerColumns, computePrincipalAxes } from '../../../numeric/decompositions';
import { createIdentity, getFirstRows, getRow, type Matrix } from '../../../numeric/matrix';
import { multiply, transpose } from '../../../numeric/products';
import { range } from '../../../numeric/statistics';
import type { StudyContext } from '../../../pipeline/context';
import { loadModel } from '../../shared/training/stored-model';
import type { TimeResult } from './result';

/** The most frequent words are function words, whose points overlap. */
const SKIPPED_WORD_COUNT = 150;
const DISPLAYED_WORD_COUNT = 30;
/** A higher learning rate shortens the initial plateau on small models. */
const DEMO_SCHEDULE: AdversarialSchedule = { ...DEFAULT_SCHEDULE, mapLearningRate: 0.02 };

/** The state of an alignment, for animation. Points are `[x, y]` on two principal components of the global vectors. */
export interface AlignmentFrame {
  /** The number of training steps so far. */
  step: number;
  words: string[];
  /** The period's vectors of `words` under the current map. */
  mappedPoints: number[][];
  /** Their vectors in the global model. */
  targetPoints: number[][];
  /** The fraction of `words` whose best CSLS match among `words` is the same word. */
  matchedFraction: number;
}

/**
 * Calls `onFrame` with the first period's unaligned vectors. Unless `seed` is null, it then trains an adversarial map on
 * the CPU, and calls `onFrame` after every round and after the refinement. Nothing is stored.
 */
export async function streamAlignmentFrames(
  { store, runtime }: StudyContext,
  result: TimeResult,
  seed: number | null,
  onFrame: (frame: AlignmentFrame) => void,
  task: TaskOptions = {},
): Promise<void> {
  const periodModel = await loadModel(store, result.periods[0].modelKey);
  const globalModel = await loadModel(store, result.globalKey);
  const [source, target] = [standardizeVectors(periodModel.vectors), standardizeVectors(globalModel.vectors)];
  const pairs = findSharedWords(periodModel, globalModel)
    .slice(0, SKIPPED_WORD_COUNT + DISPLAYED_WORD_COUNT)
    .slice(-DISPLAYED_WORD_COUNT);
  const [displayedSource, displayedTarget] = selectPairedRows(source, target, pairs);
  const axes = transpose(getFirstRows(computePrincipalAxes(centerColumns(structuredClone(displayedTarget))), 2));

  function projectVectors(vectors: Matrix): number[][] {
    const points = multiply(vectors, axes);
    return range(points.rows).map((row) => [...getRow(points, row)]);
  }
  let step = 0;
  async function emitFrame(map: Matrix): Promise<void> {
    task.signal?.throwIfAborted();
    const mapped = multiply(displayedSource, map);
    onFrame({
      step,
      words: pairs.map(([row]) => periodModel.words[row]),
      mappedPoints: projectVectors(mapped),
      targetPoints: projectVectors(displayedTarget),
      matchedFraction: countSelfMatches(await findCslsMatches(mapped, displayedTarget)) / pairs.length,
    });
  }

  await emitFrame(createIdentity(source.columns));
  if (seed === null) return;
  const refinedMap = await trainMapOnBackend(source, target, {
    backend: 'wasm',
    runtime,
    schedule: DEMO_SCHEDULE,
    width: await selectDiscriminatorWidth(runtime, 'wasm'),
    seed,
    onRound(round, map) {
      step = round.step;
      return emitFrame(map);
    },
  });
  await emitFrame(refinedMap);
}
