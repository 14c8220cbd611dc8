import type { FindingKind } from '../finding';
import type { InflectionIndex } from '../ranking/inflection-index';
import type { ScoredPair } from './scored-pairs';

/** A pair of stems represents an inflected pair if it has at least this fraction of its score. */
const MIN_BASE_SCORE_RATIO = 0.6;

export interface InflectionGroup {
  kind: FindingKind;
  /** By ascending length, since the shortest pair is the most likely to consist of lemmas. */
  pairs: ScoredPair[];
}

function getOrderedPairKey(oldWord: number, newWord: number): string {
  return `${oldWord} ${newWord}`;
}

/** Groups the inflected forms of one substitution by single linkage: mektep → okul, mektebe → okula. */
export class InflectionGrouper {
  private readonly pairByKey: Map<string, ScoredPair>;
  /** Keyed by kind and by the first two letters of both words. Only groups with the same key are compared. */
  private readonly groupsByPrefix = new Map<string, InflectionGroup[]>();
  private readonly addedKeys = new Set<string>();

  /** `allPairs` are those that `findBasePair` may return, including pairs that are the best of neither word. */
  constructor(
    private readonly words: string[],
    private readonly inflections: InflectionIndex,
    allPairs: ScoredPair[],
  ) {
    this.pairByKey = new Map(allPairs.map((pair) => [getOrderedPairKey(pair.oldWord, pair.newWord), pair]));
  }

  /** Merges `pair` with every group of `kind` that has a pair with the same two stems. A repeated pair is ignored. */
  addPair(pair: ScoredPair, kind: FindingKind): void {
    const pairKey = getOrderedPairKey(pair.oldWord, pair.newWord);
    if (this.addedKeys.has(pairKey)) return;
    this.addedKeys.add(pairKey);
    const prefixKey = `${kind} ${this.words[pair.oldWord].slice(0, 2)} ${this.words[pair.newWord].slice(0, 2)}`;
    const groups = this.groupsByPrefix.get(prefixKey) ?? [];
    const hasSameStems = ({ oldWord, newWord }: ScoredPair): boolean =>
      this.inflections.hasSameStem(oldWord, pair.oldWord) && this.inflections.hasSameStem(newWord, pair.newWord);
    const linkedGroups = groups.filter(({ pairs }) => pairs.some(hasSameStems));
    const pairs = [...linkedGroups.flatMap((group) => group.pairs), pair].sort(
      (a, b) => this.getLength(a) - this.getLength(b) || b.gSquared - a.gSquared,
    );
    this.groupsByPrefix.set(prefixKey, [...groups.filter((group) => !linkedGroups.includes(group)), { kind, pairs }]);
  }

  /** Returns the shortest sufficiently scored pair of the words of `pair` or their stems. `pair` must be in `allPairs`. */
  findBasePair(pair: ScoredPair): ScoredPair {
    const [oldWords, newWords] = [pair.oldWord, pair.newWord].map((word) => [
      ...this.inflections.findStems(word),
      word,
    ]);
    return oldWords
      .flatMap((oldWord) =>
        newWords.flatMap((newWord) => this.pairByKey.get(getOrderedPairKey(oldWord, newWord)) ?? []),
      )
      .filter(({ score }) => score >= MIN_BASE_SCORE_RATIO * pair.score)
      .sort((a, b) => this.getLength(a) - this.getLength(b))[0];
  }

  getGroups(): InflectionGroup[] {
    return [...this.groupsByPrefix.values()].flat();
  }

  private getLength({ oldWord, newWord }: ScoredPair): number {
    return this.words[oldWord].length + this.words[newWord].length;
  }
}
