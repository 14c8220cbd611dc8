import type { TaskOptions } from '../../core/task';
import type { TokenStream } from '../../corpus/token-stream';
import { sum } from '../../numeric/statistics';
import { bootstrapCrossover } from '../change-points/crossover';
import { countCooccurrences } from '../context-features/cooccurrences';
import type { Finding, SubstitutionPair } from '../finding';
import type { FrequencyTable } from '../frequency/frequency-table';
import { InflectionIndex } from '../ranking/inflection-index';
import type { RankingFeatures } from '../ranking/ranking-features';
import { createPairClassifier } from './classify-pair';
import { InflectionGrouper, type InflectionGroup } from './inflection-groups';
import { runPermutationTest, type PermutationTest } from './permutation-test';
import { findScoredPairs, getReplacementThreshold, selectBestPairs, type ScoredPair } from './scored-pairs';

/** A pair that scores under this fraction of the replacement threshold is not listed under any kind. */
const MIN_LISTED_SCORE_RATIO = 0.6;
/** The weight of the term that raises a finding's score with its number of inflected forms. */
const FORMS_WEIGHT = 0.05;
/**
 * Words that co-occur at least `MIN_COOCCURRENCES` times, and in this fraction of the rarer word's occurrences, are
 * collocates such as antonyms. A word and its replacement rarely co-occur.
 */
const MIN_COOCCURRENCE_FRACTION = 0.04;
const MIN_COOCCURRENCES = 4;

function toFinding(frequencies: FrequencyTable, { kind, pairs }: InflectionGroup): Finding {
  const { words } = frequencies;
  const toWordPair = ({ oldWord, newWord }: ScoredPair): SubstitutionPair => ({
    old: words[oldWord],
    new: words[newWord],
  });
  const scores = pairs.map(({ score }) => score);
  const maxScore = Math.max(...scores);
  const score = maxScore + FORMS_WEIGHT * Math.log(sum(scores) / maxScore);
  const [basePair, ...inflectedPairs] = pairs;
  const switches = basePair.segments.slice(1).map(({ start }) => start);
  return {
    ...toWordPair(basePair),
    kind: kind === 'replacement' && score < getReplacementThreshold(frequencies) ? 'context' : kind,
    score,
    switchPeriod: switches[0],
    switches,
    forms: inflectedPairs.map(toWordPair),
    ...bootstrapCrossover(frequencies, basePair),
  };
}

/**
 * Discovers substitutions over the whole vocabulary with the default ranking; see docs/time-method.md. Returns the
 * findings of all kinds by descending score, and the permutation test that set their threshold for G².
 *
 * @param frequencies Has the same words as `features`.
 * @param tokens The text of all periods.
 * @param wordIndexById Maps a lexicon id to a word index, or to −1.
 */
export async function discoverSubstitutions(
  frequencies: FrequencyTable,
  features: RankingFeatures,
  tokens: TokenStream,
  wordIndexById: Int32Array,
  task: TaskOptions = {},
): Promise<{ findings: Finding[]; control: PermutationTest }> {
  const allPairs = findScoredPairs(frequencies, features);
  const bestPairs = selectBestPairs(allPairs);
  const control = await runPermutationTest(frequencies, features, bestPairs, task);
  const isSignificant = ({ gSquared }: ScoredPair): boolean => gSquared > control.leastEvidence;
  const minScore = MIN_LISTED_SCORE_RATIO * getReplacementThreshold(frequencies);
  const listedPairs = bestPairs.filter((pair) => isSignificant(pair) && pair.score >= minScore);

  const cooccurrences = await countCooccurrences(
    tokens,
    wordIndexById,
    listedPairs.map(({ oldWord, newWord }) => [oldWord, newWord]),
    task,
  );
  const inflections = new InflectionIndex(frequencies, features.profiles.vectors);
  const classifyPair = createPairClassifier(frequencies, inflections);
  const kinds = listedPairs.map((pair, index) => {
    const kind = classifyPair(pair);
    const minCount = Math.min(frequencies.getTotalCount(pair.oldWord), frequencies.getTotalCount(pair.newWord));
    const isCollocation = cooccurrences[index] >= Math.max(MIN_COOCCURRENCES, MIN_COOCCURRENCE_FRACTION * minCount);
    return kind === 'replacement' && isCollocation ? 'context' : kind;
  });

  const grouper = new InflectionGrouper(frequencies.words, inflections, allPairs.filter(isSignificant));
  listedPairs.forEach((pair, index) => grouper.addPair(pair, kinds[index]));
  listedPairs.forEach((pair, index) => {
    const basePair = grouper.findBasePair(pair);
    if (classifyPair(basePair) === kinds[index]) grouper.addPair(basePair, kinds[index]);
  });
  const findings = grouper.getGroups().map((group) => toFinding(frequencies, group));
  return { findings: findings.sort((a, b) => b.score - a.score), control };
}
