import { createMatrix, getRow, selectRows, type Matrix } from '../../numeric/matrix';
import { createDotProductScanner, type DotProductVisitor } from '../../numeric/products';
import { sum } from '../../numeric/statistics';
import { selectTopIndices } from '../../numeric/top-k';
import type { Direction } from '../change-points/trends';
import type { FrequencyTable } from '../frequency/frequency-table';
import { InflectionIndex } from './inflection-index';
import { getHubness } from './nearest-candidates';
import type { RankingFeatures } from './ranking-features';

export interface Candidate {
  word: string;
  /** The softmax probability among the 100 best candidates, or the energy under the thesis's ranking. */
  score: number;
}

/** The rounded coefficients of a conditional logit model, in log odds. See docs/time-method.md. */
const WEIGHTS = { similarity: 16, hubness: 12, rise: 0.7, frequency: 0.55, votes: 7, sameStem: 1.5 };
/** The maximum number of the query's inflected forms that vote. */
const MAX_FORMS = 20;
/** The number of words among which each form divides its vote. */
const MATCHES_PER_FORM = 10;
const SHORTLIST_SIZE = 100;

/** `scores` must be in descending order. */
function computeSoftmax(scores: number[]): number[] {
  const odds = scores.map((score) => Math.exp(score - scores[0]));
  const total = sum(odds);
  return odds.map((value) => value / total);
}

/** Ranks the candidate successors or predecessors of a word with a log-linear model. */
export class CandidateRanker {
  private readonly vectors: Matrix;
  private readonly scanDotProducts: (queries: Matrix, visit: DotProductVisitor) => void;
  private readonly inflections: InflectionIndex;
  /** For each word, the terms of its score that do not depend on the query. */
  private readonly priors: Record<Direction, Float32Array>;
  /** The last query's inflected forms, followed by the query itself. */
  private queryWords: number[] = [];
  /** `queryWords` × all words. It is reused when the same word is ranked in the other direction. */
  private readonly similarities: Matrix;

  /** `frequencies` must have the same words as `features`. */
  constructor(
    private readonly frequencies: FrequencyTable,
    features: RankingFeatures,
  ) {
    const { profiles, rises, nearestCandidates } = features;
    this.vectors = profiles.vectors;
    this.scanDotProducts = createDotProductScanner(this.vectors);
    this.similarities = createMatrix(MAX_FORMS + 1, this.vectors.rows);
    this.inflections = new InflectionIndex(frequencies, this.vectors);
    const computePriors = (direction: Direction): Float32Array =>
      rises[direction].logRatio.map(
        // The first term penalizes a log ratio under 1, and gives no reward for a higher one.
        (logRatio, word) =>
          WEIGHTS.rise * Math.min(logRatio - 1, 0) +
          WEIGHTS.frequency * rises[direction].logRate[word] -
          WEIGHTS.hubness * getHubness(nearestCandidates, direction, word),
      );
    this.priors = { forwards: computePriors('forwards'), backwards: computePriors('backwards') };
  }

  /** Returns at most `limit` successors (`forwards`) or predecessors (`backwards`) of `word`, by descending score. */
  rankCandidates(word: number, direction: Direction, limit: number): Candidate[] {
    if (this.queryWords.at(-1) !== word) this.computeSimilarities(word);
    const { queryWords } = this;
    const priors = this.priors[direction];
    const scores = new Float32Array(this.similarities.columns);
    const votesByStem = new Map<number, number>();
    // The last iteration leaves the scores of `word` itself in `scores`.
    for (const [row, queryWord] of queryWords.entries()) {
      const similarities = getRow(this.similarities, row);
      for (let candidate = 0; candidate < scores.length; candidate++)
        scores[candidate] = WEIGHTS.similarity * similarities[candidate] + priors[candidate];
      scores[word] = scores[queryWord] = -Infinity;
      if (queryWord !== word) this.addVotes(word, scores, votesByStem);
    }

    for (const [stem, votes] of votesByStem) scores[stem] += WEIGHTS.votes * Math.sqrt(votes / (queryWords.length + 1));
    const shortlist = selectTopIndices(scores, SHORTLIST_SIZE);
    for (const candidate of shortlist) {
      if (this.inflections.hasSameStem(word, candidate)) scores[candidate] -= WEIGHTS.sameStem;
    }
    shortlist.sort((a, b) => scores[b] - scores[a]);
    const probabilities = computeSoftmax(shortlist.map((candidate) => scores[candidate]));
    return shortlist
      .slice(0, limit)
      .map((candidate, index) => ({ word: this.frequencies.words[candidate], score: probabilities[index] }));
  }

  private computeSimilarities(word: number): void {
    this.queryWords = [...this.inflections.findForms(word).slice(0, MAX_FORMS), word];
    this.scanDotProducts(selectRows(this.vectors, this.queryWords), (row, dots) =>
      getRow(this.similarities, row).set(dots),
    );
  }

  /**
   * Divides the vote of one inflected form of `word` among the stems of its best matches by `formScores`. For example,
   * mektebi → okulu and mektepler → okullar both support mektep → okul.
   */
  private addVotes(word: number, formScores: Float32Array, votesByStem: Map<number, number>): void {
    const matches = selectTopIndices(formScores, 4 * MATCHES_PER_FORM)
      .filter((match) => !this.inflections.hasSameStem(word, match))
      .slice(0, MATCHES_PER_FORM);
    computeSoftmax(matches.map((match) => formScores[match])).forEach((probability, index) => {
      for (const stem of this.inflections.findStems(matches[index]))
        votesByStem.set(stem, (votesByStem.get(stem) ?? 0) + probability);
    });
  }
}
