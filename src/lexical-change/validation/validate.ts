import { InputError } from '../../core/errors';
import { createMessage } from '../../core/message';
import { reportProgress, type TaskOptions } from '../../core/task';
import type { InputFile } from '../../io/input-file';
import type { Direction } from '../change-points/trends';
import { MIN_QUERY_PROBABILITY } from '../discovery/discover-by-energy';
import type { Finding } from '../finding';
import type { FrequencyTable } from '../frequency/frequency-table';
import type { Candidate } from '../ranking/candidate-ranker';
import { rankByEnergy, type EnergyNeighbour, type EnergySettings } from '../ranking/energy';
import { computeTopKAccuracies, findFirstCorrectRank, selectTestablePairs } from './accuracy';
import { readDictionary, readKnownPairs } from './reference-files';

const SWEEP_ALPHAS = [0, 0.25, 0.5, 0.75, 1];
const SWEEP_THETAS = [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8];
/** The number of queries between two progress reports. */
const QUERY_BATCH_SIZE = 25;
const MAX_CHECKED_FINDINGS = 100;

/** The finished study whose rankings are validated. */
export interface RankingSource {
  result: { findings: Finding[]; settings: { energy: EnergySettings } };
  /** Converts a word of a reference file to the study's spelling. */
  normalizeWord(word: string): string;
  loadFrequencyTable(): Promise<FrequencyTable>;
  /** Returns the candidates of each of `words` under the study's own ranking, best first. */
  rankCandidates(words: string[], direction: Direction): Promise<Candidate[][]>;
  /** Returns the `k` nearest neighbours of `words`, indexed by word and then by period. */
  findEnergyNeighbours(words: string[], k: number, task?: TaskOptions): Promise<EnergyNeighbour[][][]>;
}

export interface ValidationExample {
  /** The query. */
  word: string;
  /** Its definition, or its listed new words. */
  expected: string;
  /** The first candidate of the study's ranking. */
  best: Candidate | null;
  /** The 1-based rank of the first correct candidate. */
  rank: number | null;
}

/** Stored as the `validation` artifact. Accuracies are fractions from 0 to 1. */
export interface Validation {
  /** The name of the reference file. */
  file: string;
  /** The number of eligible queries: the last period's frequent words, or the file's old words. */
  asked: number;
  /** The number of those that could be tested. */
  covered: number;
  /** The accuracy of the study's own ranking at each of `ACCURACY_CUTOFFS`. */
  own: number[];
  /** The same for the energy ranking, with the study's α, θ and k. */
  energy: number[];
  /** One per tested query. */
  examples: ValidationExample[];
  /** The top-1 accuracy of the energy ranking over a grid of α and θ. */
  sweep: { alpha: number; theta: number; accuracy: number }[];
  /** Dictionary only: the number of top replacements that were checked, and the number that it confirms. */
  discoveries?: { checked: number; confirmed: number };
}

interface Query {
  word: string;
  correctWords: Set<string>;
  expected: string;
}

async function evaluateQueries(
  source: RankingSource,
  queries: Query[],
  direction: Direction,
  task: TaskOptions,
): Promise<Omit<Validation, 'file' | 'asked'>> {
  const words = queries.map(({ word }) => word);
  const settings = source.result.settings.energy;
  const neighbours = await source.findEnergyNeighbours(words, settings.k, task);
  const computeEnergyAccuracies = (alpha: number, theta: number): number[] =>
    computeTopKAccuracies(
      queries.map(({ correctWords }, index) =>
        findFirstCorrectRank(rankByEnergy(neighbours[index], { ...settings, alpha, theta }), correctWords),
      ),
    );

  const candidates: Candidate[][] = [];
  for (let start = 0; start < words.length; start += QUERY_BATCH_SIZE) {
    reportProgress(task, { label: createMessage('lexicalChange.progress.validation'), fraction: start / words.length });
    candidates.push(...(await source.rankCandidates(words.slice(start, start + QUERY_BATCH_SIZE), direction)));
  }
  const examples = queries.map(({ word, correctWords, expected }, index) => ({
    word,
    expected,
    best: candidates[index][0] ?? null,
    rank: findFirstCorrectRank(candidates[index], correctWords),
  }));
  return {
    covered: queries.length,
    own: computeTopKAccuracies(examples.map(({ rank }) => rank)),
    energy: computeEnergyAccuracies(settings.alpha, settings.theta),
    examples,
    sweep: SWEEP_ALPHAS.flatMap((alpha) =>
      SWEEP_THETAS.map((theta) => ({ alpha, theta, accuracy: computeEnergyAccuracies(alpha, theta)[0] })),
    ),
  };
}

/**
 * Runs the dictionary test of Almahdi (2020): ranks the predecessors of the last period's frequent words, and counts a
 * candidate as correct if it is a word of the query's definition. Throws an `InputError` if `file` defines no query.
 */
export async function validateByDictionary(
  source: RankingSource,
  file: InputFile,
  task: TaskOptions = {},
): Promise<Validation> {
  const dictionary = await readDictionary(file, (word) => source.normalizeWord(word));
  const frequencies = await source.loadFrequencyTable();
  const minCount = MIN_QUERY_PROBABILITY * frequencies.tokenCounts.at(-1)!;
  const frequentWords = frequencies.words.filter((_, word) => frequencies.getCounts(word).at(-1)! >= minCount);
  const queries = frequentWords.flatMap((word) => {
    const expected = dictionary.getDefinition(word);
    return expected ? [{ word, expected, correctWords: dictionary.getDefinitionWords(word) }] : [];
  });
  if (queries.length === 0) throw new InputError('lexicalChange.errors.noDefinedQueries', { file: file.name });

  const checked = source.result.findings.filter(({ kind }) => kind === 'replacement').slice(0, MAX_CHECKED_FINDINGS);
  const confirmed = checked.filter((finding) =>
    [finding, ...finding.forms].some((pair) => dictionary.confirmsPair(pair)),
  );
  return {
    file: file.name,
    asked: frequentWords.length,
    ...(await evaluateQueries(source, queries, 'backwards', task)),
    discoveries: { checked: checked.length, confirmed: confirmed.length },
  };
}

/**
 * Ranks the successors of each old word in `file`, and counts a candidate as correct if it equals one of the listed new
 * words. Throws an `InputError` if no pair is testable.
 */
export async function validateByPairs(
  source: RankingSource,
  file: InputFile,
  task: TaskOptions = {},
): Promise<Validation> {
  const pairs = await readKnownPairs(file, (word) => source.normalizeWord(word));
  const queries = [...selectTestablePairs(await source.loadFrequencyTable(), pairs)].map(([word, correctWords]) => ({
    word,
    correctWords,
    expected: [...correctWords].join(', '),
  }));
  if (queries.length === 0) throw new InputError('lexicalChange.errors.noTestablePairs', { file: file.name });
  return {
    file: file.name,
    asked: new Set(pairs.map(({ old }) => old)).size,
    ...(await evaluateQueries(source, queries, 'forwards', task)),
  };
}
