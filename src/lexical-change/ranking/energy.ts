// The energy ranking of Almahdi (2020), Algorithm 1.

export interface EnergySettings {
  /** α: the weight of the period model's cosine. The global model's has weight 1 − α. */
  alpha: number;
  /** θ: a candidate's energy must exceed it. */
  theta: number;
  /** The number of nearest neighbours that are scored in each period. */
  k: number;
}

/** The thesis gives α and θ, and leaves `k` unspecified. */
export const THESIS_ENERGY_SETTINGS: EnergySettings = { alpha: 0.75, theta: 0.4, k: 10 };
/** The upper limit of `k`. With this many neighbours fetched, a change of `k` needs no new search. */
export const MAX_K = 200;

/** The cosine similarity of two words in one period's model and in the global model. */
export interface EnergyCosines {
  inPeriod: number;
  global: number;
}

export interface EnergyNeighbour extends EnergyCosines {
  word: string;
}

export interface EnergyCandidate extends EnergyNeighbour {
  period: number;
  energy: number;
}

export function computeEnergy({ inPeriod, global }: EnergyCosines, alpha: number): number {
  return alpha * inPeriod + (1 - alpha) * global;
}

/**
 * Returns those of each period's first `k` neighbours whose energy exceeds `theta`, by descending energy. A word may
 * occur once per period. Each element of `neighboursByPeriod` is by descending `inPeriod`.
 */
export function selectEnergyCandidates(
  neighboursByPeriod: EnergyNeighbour[][],
  { alpha, theta, k }: EnergySettings,
): EnergyCandidate[] {
  return neighboursByPeriod
    .flatMap((neighbours, period) =>
      neighbours.slice(0, k).map((neighbour) => ({ ...neighbour, period, energy: computeEnergy(neighbour, alpha) })),
    )
    .filter((candidate) => candidate.energy > theta)
    .sort((a, b) => b.energy - a.energy);
}

/** Like `selectEnergyCandidates`, but lists each word once, with its highest energy over the periods. */
export function rankByEnergy(neighboursByPeriod: EnergyNeighbour[][], settings: EnergySettings): EnergyCandidate[] {
  const bestByWord = new Map<string, EnergyCandidate>();
  for (const candidate of selectEnergyCandidates(neighboursByPeriod, settings)) {
    if (!bestByWord.has(candidate.word)) bestByWord.set(candidate.word, candidate);
  }
  return [...bestByWord.values()];
}
