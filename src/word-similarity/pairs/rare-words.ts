// The rare-word groups of Ercan and Yıldız (2018): frequency bands relative to the vocabulary size.
import { createMessage, type Message } from '../../core/message';

/** The number of word types in AnlamVer's reference corpus. It gives the thresholds 32, 320, 3,200 and 32,000. */
export const ANLAMVER_TYPE_COUNT = 3_200_000;
export const RARE_GROUPS = [0, 1, 2, 3, 4, 5];

/** Returns the minimum frequencies of groups 2 to 5 in a corpus of `typeCount` word types. */
export function getRareGroupThresholds(typeCount: number): number[] {
  return [1e5, 1e4, 1e3, 1e2].map((divisor) => typeCount / divisor);
}

/** Returns 0 if `frequency` is 0, and otherwise a group from 1 (rarest) to 5 (most frequent). */
export function getRareGroup(frequency: number, typeCount: number): number {
  return frequency === 0 ? 0 : 1 + getRareGroupThresholds(typeCount).filter((min) => frequency >= min).length;
}

export function getRareGroupLabel(group: number): Message {
  const name = group === 0 ? 'oov' : group === 1 ? 'rarest' : group === 5 ? 'mostFrequent' : 'other';
  return createMessage(`meaning.rareGroups.${name}`, { group });
}
