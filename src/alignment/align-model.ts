import type { Backend, Runtime } from '../compute/runtime';
import type { SkipGramModel } from '../embedding/model';
import type { Matrix } from '../numeric/matrix';
import type { AdversarialOptions, AdversarialRound } from './adversarial';
import {
  evaluateAlignment,
  findSharedWords,
  selectAnchorWords,
  standardizeVectors,
  type AlignmentQuality,
} from './anchors';
import { solveProcrustes } from './procrustes';
import { DEFAULT_SCHEDULE, resizeSchedule, THESIS_SCHEDULE, type AdversarialSchedule } from './schedules';

export const THESIS_DISCRIMINATOR_WIDTH = 2048;
const CPU_DISCRIMINATOR_WIDTH = 128;

/** Stored as the `alignment` artifact. */
export interface Alignment {
  /** Orthogonal, dimensions × dimensions. A period's standardized row vector times `map` is in the global model's coordinates. */
  map: Matrix;
  quality: AlignmentQuality;
  /** Empty for Procrustes. */
  rounds: AdversarialRound[];
}

export interface AdversarialSettings extends Pick<AdversarialOptions, 'width' | 'seed'> {
  /** `thesis` selects `THESIS_SCHEDULE`, and any other value `DEFAULT_SCHEDULE`. */
  preset: string;
  /** Null keeps the schedule's own limit. */
  maxSteps: number | null;
}

export interface AdversarialRun {
  settings: AdversarialSettings;
  backend: Backend;
  runtime: Runtime;
  /** Gets all rounds so far, after each one. An error that it throws stops the training. */
  onRounds(rounds: AdversarialRound[]): void;
}

/** Returns the thesis's width on a hardware GPU, and otherwise a width that is feasible on a CPU. */
export async function selectDiscriminatorWidth(runtime: Runtime, backend: Backend): Promise<number> {
  const isHardwareGpu = backend === 'webgpu' && (await runtime.findGpu()) === 'hardware';
  return isHardwareGpu ? THESIS_DISCRIMINATOR_WIDTH : CPU_DISCRIMINATOR_WIDTH;
}

export function getSchedule({
  preset,
  maxSteps,
}: Pick<AdversarialSettings, 'preset' | 'maxSteps'>): AdversarialSchedule {
  return resizeSchedule(preset === 'thesis' ? THESIS_SCHEDULE : DEFAULT_SCHEDULE, maxSteps);
}

/** Runs `trainAdversarialMap` on `options.backend`. tfjs is imported on first use, since Procrustes does not need it. */
export async function trainMapOnBackend(
  source: Matrix,
  target: Matrix,
  options: AdversarialOptions & { backend: Backend; runtime: Runtime },
): Promise<Matrix> {
  const [{ trainAdversarialMap }, { activateTensorBackend }] = await Promise.all([
    import('./adversarial'),
    import('./tensor-backend'),
  ]);
  await activateTensorBackend(options.backend, options.runtime);
  return trainAdversarialMap(source, target, options);
}

/**
 * Aligns `period` to `global`, adversarially if `adversarial` is given and otherwise by orthogonal Procrustes. The
 * vectors of `global` must already be standardized, and it must have every word of `period`.
 */
export async function alignModel(
  period: SkipGramModel,
  global: SkipGramModel,
  adversarial?: AdversarialRun,
): Promise<Alignment> {
  const [source, target] = [standardizeVectors(period.vectors), global.vectors];
  const sharedWords = findSharedWords(period, global);
  const rounds: AdversarialRound[] = [];
  const map = adversarial
    ? await trainMapOnBackend(source, target, {
        ...adversarial,
        ...adversarial.settings,
        schedule: getSchedule(adversarial.settings),
        onRound(round) {
          rounds.push(round);
          adversarial.onRounds(rounds);
        },
      })
    : solveProcrustes(source, target, selectAnchorWords(sharedWords, period, global, source.columns));
  return { map, rounds, quality: await evaluateAlignment(source, target, map, sharedWords) };
}
