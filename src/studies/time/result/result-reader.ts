import { InputError } from '../../../core/errors';
import type { TaskOptions } from '../../../core/task';
import { createSpellingNormalizer } from '../../../corpus/spelling';
import type { Direction } from '../../../lexical-change/change-points/trends';
import { computeFrequencySeries, type FrequencySeries } from '../../../lexical-change/frequency/frequency-series';
import { FrequencyTable, type BinnedCounts } from '../../../lexical-change/frequency/frequency-table';
import { CandidateRanker, type Candidate } from '../../../lexical-change/ranking/candidate-ranker';
import { rankByEnergy, type EnergyCosines, type EnergyNeighbour } from '../../../lexical-change/ranking/energy';
import { createRankedFrequencyTable, type RankingFeatures } from '../../../lexical-change/ranking/ranking-features';
import { rankSemanticShifts, type SemanticShift } from '../../../lexical-change/semantic-shift';
import type { Store } from '../../../pipeline/store';
import { migrateRankingFeatures } from '../migrations';
import { PeriodModels } from './period-models';
import type { TimeResult } from './result';

const CANDIDATE_COUNT = 10;
const SHIFTED_WORD_COUNT = 200;

interface LoadedRanking {
  frequencies: FrequencyTable;
  features: RankingFeatures;
  ranker: CandidateRanker;
}

/** Queries a stored result. Each artifact is loaded on first use, and query words are normalised first. */
export class ResultReader {
  private readonly periodModels: PeriodModels;
  private readonly normalizeSpelling: (text: string) => string;
  private counts?: Promise<BinnedCounts>;
  private frequencies?: Promise<FrequencyTable>;
  private ranking?: Promise<LoadedRanking>;

  constructor(
    private readonly store: Store,
    readonly result: TimeResult,
  ) {
    const modelKeys = result.periods.map(({ modelKey }) => modelKey);
    this.periodModels = new PeriodModels(store, result.globalKey, modelKeys);
    this.normalizeSpelling = createSpellingNormalizer(result.settings.spelling);
  }

  /** Returns `word` trimmed and in the spelling of the result's vocabulary. */
  normalizeWord(word: string): string {
    return this.normalizeSpelling(word.trim());
  }

  /** Returns the counts of every word of the global model. */
  loadFrequencyTable(): Promise<FrequencyTable> {
    return (this.frequencies ??= this.loadCounts().then((counts) => new FrequencyTable(counts)));
  }

  async getFrequencies(patterns: string[]): Promise<FrequencySeries[]> {
    const counts = await this.loadCounts();
    return patterns.map((pattern) => computeFrequencySeries(counts, this.normalizeWord(pattern)));
  }

  /** Returns the `k` nearest neighbours, indexed by word and then by period. */
  findEnergyNeighbours(words: string[], k: number, task?: TaskOptions): Promise<EnergyNeighbour[][][]> {
    const normalizedWords = words.map((word) => this.normalizeWord(word));
    return this.periodModels.findNeighbours(normalizedWords, k, task);
  }

  /** Returns the cosines of two words in each period, or null where one has no vector. */
  computeCosines(firstWord: string, secondWord: string): Promise<(EnergyCosines | null)[]> {
    return this.periodModels.computeCosines(this.normalizeWord(firstWord), this.normalizeWord(secondWord));
  }

  /** Returns the top `CANDIDATE_COUNT` for each word, by the result's ranking. The energy ignores `direction`. */
  async rankCandidates(words: string[], direction: Direction): Promise<Candidate[][]> {
    if (this.result.analysisKey) {
      const { frequencies, ranker } = await this.loadRanking();
      return words
        .map((word) => frequencies.getWordIndex(this.normalizeWord(word)))
        .map((index) => (index === undefined ? [] : ranker.rankCandidates(index, direction, CANDIDATE_COUNT)));
    }
    const { energy } = this.result.settings;
    return (await this.findEnergyNeighbours(words, energy.k)).map((neighbours) =>
      rankByEnergy(neighbours, energy)
        .slice(0, CANDIDATE_COUNT)
        .map(({ word, energy }) => ({ word, score: energy })),
    );
  }

  async findSemanticShifts(): Promise<SemanticShift[]> {
    if (!this.result.analysisKey) throw new InputError('time.errors.semanticShiftUnavailable');
    const { frequencies, features } = await this.loadRanking();
    return rankSemanticShifts(frequencies, features.profiles, SHIFTED_WORD_COUNT);
  }

  private loadCounts(): Promise<BinnedCounts> {
    return (this.counts ??= this.store.get(this.result.usageKey) as Promise<BinnedCounts>);
  }

  private loadRanking(): Promise<LoadedRanking> {
    return (this.ranking ??= Promise.all([
      this.loadCounts(),
      this.store.get(this.result.analysisKey!).then(migrateRankingFeatures),
    ]).then(([counts, features]) => {
      const frequencies = createRankedFrequencyTable(counts, features);
      return { frequencies, features, ranker: new CandidateRanker(frequencies, features) };
    }));
  }
}
