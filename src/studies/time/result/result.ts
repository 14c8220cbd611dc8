import type { AdversarialRound } from '../../../alignment/adversarial';
import type { AlignmentQuality } from '../../../alignment/anchors';
import type { Backend } from '../../../compute/runtime';
import type { PermutationTest } from '../../../lexical-change/discovery/permutation-test';
import type { Finding } from '../../../lexical-change/finding';
import type { StageVersions } from '../../../pipeline/stage';
import type { PeriodSummary } from '../run/periods';
import type { TimeSettings } from '../settings';

export interface ResultPeriod extends PeriodSummary {
  modelKey: string;
  alignmentKey: string;
  quality: AlignmentQuality;
  /** The training curve of adversarial alignment. Empty for Procrustes. */
  rounds: AdversarialRound[];
}

/** A finished run, as it is stored. It refers to the large artifacts by key. */
export interface TimeResult {
  key: string;
  /** The version of Isogloss that computed it. Absent from results of 0.1.0. */
  version?: string;
  /** The versions of the stages that computed it. Absent from results of 0.1.0, whose stages all have version 1. */
  stageVersions?: StageVersions;
  /** The number of documents without a date, which are in no period. Absent from results of 0.1.0. */
  undated?: number;
  corpusKey: string;
  settings: TimeSettings;
  /** The resolved value of `settings.epochs`. */
  epochs: number;
  /** The backend that completed training. */
  backend: Backend;
  /** The resolved value of `settings.width`. */
  width: number;
  periods: ResultPeriod[];
  /** The periods that had too little text to train on. */
  leftOut: PeriodSummary[];
  /** The key of the model that was trained on all periods. */
  globalKey: string;
  /** The key of the `BinnedCounts`. */
  usageKey: string;
  /** The key of the `RankingFeatures`. Null under the preset `thesis`, which ranks by energy. */
  analysisKey: string | null;
  /** In descending order of score. */
  findings: Finding[];
  /** Null under the preset `thesis`. */
  control: PermutationTest | null;
}

/** The kinds of reference file against which a result can be validated. */
export const VALIDATION_SOURCES = ['dictionary', 'pairs'] as const;
export type ValidationSource = (typeof VALIDATION_SOURCES)[number];

export function getPeriodLabels(periods: PeriodSummary[]): string[] {
  return periods.map(({ label }) => label);
}

/** Returns the findings of `result` that are substitutions, as opposed to respellings and false positives. */
export function selectSubstitutions({ findings }: TimeResult): Finding[] {
  return findings.filter(({ kind }) => kind === 'replacement');
}
