import type { Transcript } from './transcript';

export interface InventoryEntry {
  key: string;
  transcription: string;
  count: number;
  /** Other spellings that normalise to `key`, in lower case. */
  variants: string[];
  /** The most frequent word with this grapheme. */
  example: [spelling: string, transcription: string];
}

/** Returns one entry per grapheme key of the transcript, in descending order of count. */
export function computeGraphemeInventory({
  spellings,
  transcriptions,
  counts,
  transcriber,
}: Transcript): InventoryEntry[] {
  const entries = new Map<string, InventoryEntry>();
  const wordIdsByCount = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  for (const id of wordIdsByCount) {
    for (const { spelling, key, transcription } of transcriber.transcribeWord(spellings[id])) {
      if (!key) continue;
      const entry = entries.get(key) ?? {
        key,
        transcription,
        count: 0,
        variants: [],
        example: [spellings[id], transcriptions[id]],
      };
      entries.set(key, entry);
      entry.count += counts[id];
      const lowerCase = spelling.replace('İ', 'i').toLowerCase();
      const isVariant = !key.startsWith(spelling) && !key.startsWith(lowerCase) && spelling !== key.toUpperCase();
      if (isVariant && !entry.variants.includes(lowerCase)) entry.variants.push(lowerCase);
    }
  }
  return [...entries.values()].sort((a, b) => b.count - a.count);
}
