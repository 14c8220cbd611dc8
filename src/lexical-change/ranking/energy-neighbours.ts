import type { KeyedVectors } from '../../embedding/keyed-vectors';
import type { EnergyCosines, EnergyNeighbour } from './energy';

/** Returns, for each of `words`, its `k` nearest neighbours in `periodModel`, with their cosines in both models. */
export async function findPeriodNeighbours(
  periodModel: KeyedVectors,
  globalModel: KeyedVectors,
  words: string[],
  k: number,
): Promise<EnergyNeighbour[][]> {
  const neighbours: EnergyNeighbour[][] = [];
  for (const [index, matches] of (await periodModel.findNeighbours(words, k)).entries()) {
    const globalCosines = await Promise.all(
      matches.map(({ word }) => globalModel.computeSimilarity(words[index], word)),
    );
    neighbours.push(
      matches.map(({ word, cosine }, rank) => ({ word, inPeriod: cosine, global: globalCosines[rank] ?? 0 })),
    );
  }
  return neighbours;
}

/** Returns the cosines of two words in both models, or null if either has no vector in `periodModel`. */
export async function computeEnergyCosines(
  periodModel: KeyedVectors,
  globalModel: KeyedVectors,
  firstWord: string,
  secondWord: string,
): Promise<EnergyCosines | null> {
  const inPeriod = await periodModel.computeSimilarity(firstWord, secondWord);
  if (inPeriod === undefined) return null;
  return { inPeriod, global: (await globalModel.computeSimilarity(firstWord, secondWord)) ?? 0 };
}
