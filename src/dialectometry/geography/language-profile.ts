import { addCount } from '../../language-distance/map-utilities';
import { transcribeText } from '../../language-distance/transcription/transcript';

const SAMPLE_LENGTH = 100_000;
const PROFILE_SIZE = 150;

/** Counts the sound trigrams of the start of `text`, with `_` for a word boundary. Sounds do not depend on script. */
export function countTrigrams(text: string): Map<string, number> {
  const { transcriptions, counts } = transcribeText(text.slice(0, SAMPLE_LENGTH).normalize(), 'sounds');
  const trigramCounts = new Map<string, number>();
  transcriptions.forEach((transcription, id) => {
    const word = `_${transcription.replaceAll(' ', '_')}_`;
    for (let end = 3; end <= word.length; end++) addCount(trigramCounts, word.slice(end - 3, end), counts[id]);
  });
  return trigramCounts;
}

/** Returns the most frequent trigrams of `text`, concatenated in order of rank. */
export function createTrigramProfile(text: string): string {
  const ranked = [...countTrigrams(text)].sort((a, b) => b[1] - a[1]);
  return ranked
    .slice(0, PROFILE_SIZE)
    .map(([trigram]) => trigram)
    .join('');
}

/** Returns the cosine between the square roots of `trigramCounts` and of Zipfian weights over `profile`. */
export function computeProfileSimilarity(trigramCounts: Map<string, number>, profile: string): number {
  let [product, weightSum, countSum] = [0, 0, 0];
  for (const count of trigramCounts.values()) countSum += count;
  for (let rank = 0; 3 * rank < profile.length; rank++) {
    const weight = 1 / (rank + 30);
    product += Math.sqrt(weight * (trigramCounts.get(profile.slice(3 * rank, 3 * rank + 3)) ?? 0));
    weightSum += weight;
  }
  return countSum > 0 ? product / Math.sqrt(weightSum * countSum) : 0;
}
