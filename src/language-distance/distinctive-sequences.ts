import { addCount } from './map-utilities';
import type { Transcript } from './transcription/transcript';

export interface DistinctiveSequence {
  /** Transcribed symbols; `_` is a word boundary. */
  sequence: string;
  /** Occurrences per 10,000 symbols in this variety, and in the other. */
  rate: number;
  otherRate: number;
  /** The most frequent words that contain the sequence, in their original spelling. */
  examples: string[];
}

const MAX_SEQUENCE_LENGTH = 4;
const MAX_CANDIDATE_COUNT = 400;
const MAX_RESULT_COUNT = 12;
const MAX_EXAMPLE_COUNT = 3;

const addWordBoundaries = (transcription: string): string => `_${transcription.replaceAll(' ', '_')}_`;

function computeSequenceRates({ transcriptions, counts, symbolCount }: Transcript): Map<string, number> {
  const rates = new Map<string, number>();
  transcriptions.forEach((transcription, id) => {
    const symbols = transcription ? [...addWordBoundaries(transcription)] : [];
    for (let start = 0; start < symbols.length; start++) {
      for (let end = start, sequence = ''; end < Math.min(symbols.length, start + MAX_SEQUENCE_LENGTH); end++) {
        addCount(rates, (sequence += symbols[end]), (10_000 * counts[id]) / symbolCount);
      }
    }
  });
  rates.delete('_');
  return rates;
}

function findExampleWords({ spellings, transcriptions, counts }: Transcript, sequence: string): string[] {
  const ids = [...transcriptions.keys()].filter((id) => addWordBoundaries(transcriptions[id]).includes(sequence));
  const examples = new Map<string, string>();
  for (const id of ids.sort((a, b) => counts[b] - counts[a])) {
    if (examples.size < MAX_EXAMPLE_COUNT && !examples.has(transcriptions[id]))
      examples.set(transcriptions[id], spellings[id]);
  }
  return [...examples.values()];
}

/**
 * Returns, for each transcript of `pair`, the symbol sequences that are most over-represented against the other, ranked
 * by the difference of the square roots of their smoothed rates.
 */
export function findDistinctiveSequences(pair: [Transcript, Transcript]): DistinctiveSequence[][] {
  const rates = pair.map(computeSequenceRates);
  // Additive smoothing by one occurrence in the shorter text, which discounts absence from a small sample.
  const pseudoRate = 10_000 / Math.min(pair[0].symbolCount, pair[1].symbolCount);
  return pair.map((transcript, index) => {
    const candidates = Array.from(rates[index], ([sequence, rate]) => {
      const otherRate = rates[1 - index].get(sequence) ?? 0;
      return { sequence, rate, otherRate, score: Math.sqrt(rate + pseudoRate) - Math.sqrt(otherRate + pseudoRate) };
    }).sort((a, b) => b.score - a.score || b.sequence.length - a.sequence.length);

    const selected: DistinctiveSequence[] = [];
    for (const { sequence, rate, otherRate, score } of candidates.slice(0, MAX_CANDIDATE_COUNT)) {
      if (score <= 0 || selected.length === MAX_RESULT_COUNT) break;
      const isRedundant = selected.some(
        (other) => other.sequence.includes(sequence) || sequence.includes(other.sequence),
      );
      if (isRedundant) continue;
      // Keeps one sequence per top example, or the substrings of one frequent word would fill the list.
      const examples = findExampleWords(transcript, sequence);
      if (selected.every((other) => other.examples[0] !== examples[0]))
        selected.push({ sequence, rate, otherRate, examples });
    }
    return selected;
  });
}
