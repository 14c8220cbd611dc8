import { standardizeVectors } from '../../alignment/anchors';
import { createMessage } from '../../core/message';
import { reportProgress, type TaskOptions } from '../../core/task';
import type { Lexicon } from '../../corpus/lexicon';
import type { TokenStream } from '../../corpus/token-stream';
import type { SkipGramModel } from '../../embedding/model';
import { indexLexicon } from '../../embedding/vocabulary';
import { computePrincipalAxes } from '../../numeric/decompositions';
import { createIdentity, getFirstRows, normalizeRows, selectRows, type Matrix } from '../../numeric/matrix';
import { multiply, transpose } from '../../numeric/products';
import { range } from '../../numeric/statistics';
import { findRises, type Direction, type Rises } from '../change-points/trends';
import { computeContextVectors, CONTEXT_VIEW_COUNT } from '../context-features/context-vectors';
import { ProfileBuilder, type Profiles } from '../context-features/profiles';
import { FrequencyTable, truncateVocabulary, type BinnedCounts } from '../frequency/frequency-table';
import { findNearestCandidates, type NearestCandidates } from './nearest-candidates';

export const MAX_RANKED_WORDS = 100_000;
/** The views from a smaller period's model are down-weighted in proportion, since it mostly reflects spelling. */
const FULL_WEIGHT_TOKEN_COUNT = 5_000_000;
/** Vectors with more dimensions are reduced by PCA. */
const MAX_VIEW_DIMENSIONS = 100;
/** The aligned word vectors and output vectors, which follow the context views. */
const MODEL_VIEW_COUNT = 2;

/** All that the default ranking needs apart from counts, so that it works without the models. Stored as `analysis`. */
export interface RankingFeatures {
  profiles: Profiles;
  rises: Record<Direction, Rises>;
  nearestCandidates: Record<Direction, NearestCandidates>;
}

/** A period's model, with one row per word in both matrices. */
export interface AlignedModel {
  words: string[];
  vectors: Matrix;
  outputVectors: Matrix;
  /** See `Alignment.map`. */
  map: Matrix;
}

export interface RankingSources {
  /** Defines the ids in the token streams. */
  lexicon: Lexicon;
  globalModel: SkipGramModel;
  /** In order of time. Models are loaded one at a time; `loadModel` is omitted if the period's alignment failed. */
  periods: { tokens: TokenStream; loadModel?: () => Promise<AlignedModel> }[];
}

/** Excludes the words that are too rare to show a significant change, unless all are. */
function countRankedWords({ counts, tokens }: SkipGramModel): number {
  const minCount = tokens > 5_000_000 ? 20 : 10;
  return Math.min(MAX_RANKED_WORDS, counts.findLastIndex((count) => count >= minCount) + 1 || counts.length);
}

async function computeProfiles(
  { lexicon, globalModel, periods }: RankingSources,
  frequencies: FrequencyTable,
  task: TaskOptions,
): Promise<Profiles> {
  const words = range(frequencies.words.length);
  const fullVectors = standardizeVectors(getFirstRows(globalModel.vectors, words.length));
  const basis =
    fullVectors.columns > MAX_VIEW_DIMENSIONS
      ? transpose(getFirstRows(computePrincipalAxes(fullVectors), MAX_VIEW_DIMENSIONS))
      : createIdentity(fullVectors.columns);
  const globalVectors = normalizeRows(multiply(fullVectors, basis));
  const wordIndexById = indexLexicon(lexicon, frequencies.words);
  const builder = new ProfileBuilder(frequencies, globalVectors, CONTEXT_VIEW_COUNT + MODEL_VIEW_COUNT);

  for (const [period, { tokens, loadModel }] of periods.entries()) {
    reportProgress(task, {
      label: createMessage('lexicalChange.progress.profiles'),
      fraction: period / periods.length,
    });
    const counts = Float64Array.from(words, (word) => frequencies.getCounts(word)[period]);
    const attestedWords = words.filter((word) => counts[word] > 0).sort((a, b) => counts[b] - counts[a]);
    let view = 0;
    for await (const contextVectors of computeContextVectors(tokens, wordIndexById, counts, globalVectors, task))
      builder.addView(period, view++, attestedWords, standardizeVectors(selectRows(contextVectors, attestedWords)));

    if (!loadModel) continue;
    const model = await loadModel();
    const map = multiply(model.map, basis);
    const rows = range(model.words.length).filter((row) => frequencies.getWordIndex(model.words[row]) !== undefined);
    const modelWords = rows.map((row) => frequencies.getWordIndex(model.words[row])!);
    const weight = Math.min(1, frequencies.tokenCounts[period] / FULL_WEIGHT_TOKEN_COUNT);
    for (const vectors of [model.vectors, model.outputVectors])
      builder.addView(period, view++, modelWords, multiply(standardizeVectors(selectRows(vectors, rows)), map), weight);
  }
  return builder.buildProfiles();
}

/**
 * Computes the features of at most `MAX_RANKED_WORDS` words. `binned` counts the words of `sources.globalModel`, in the
 * same order, in `sources.periods`.
 */
export async function extractRankingFeatures(
  sources: RankingSources,
  binned: BinnedCounts,
  task: TaskOptions = {},
): Promise<RankingFeatures> {
  const frequencies = new FrequencyTable(truncateVocabulary(binned, countRankedWords(sources.globalModel)));
  const profiles = await computeProfiles(sources, frequencies, task);
  reportProgress(task, { label: createMessage('lexicalChange.progress.nearestCandidates') });
  const rises = findRises(frequencies);
  return { profiles, rises, nearestCandidates: await findNearestCandidates(profiles.vectors, rises) };
}

/** Returns the frequency table of the words that `features` covers, which are a prefix of those of `binned`. */
export function createRankedFrequencyTable(binned: BinnedCounts, features: RankingFeatures): FrequencyTable {
  return new FrequencyTable(truncateVocabulary(binned, features.profiles.vectors.rows));
}
