import { splitTerminatedLines, type BlockReader, type Corpus } from './corpus';
import { createSpellingNormalizer, type Spelling } from './spelling';
import type { WordEncoder } from './token-stream';
import { FormTable } from './tokenizer/form-table';

/** Normalizing many forms in one call is many times faster than one call per form. */
const BATCH_CHARACTERS = 30_000;
/** An upper bound on how much NFKC lengthens a string: the ligature U+FDFA expands to 18 characters. */
const MAX_EXPANSION = 20;

/** The distinct words of a corpus under one `Spelling`, most frequent first. A word's id is its index in `words`. */
export interface Lexicon extends WordEncoder {
  words: string[];
  counts: Uint32Array;
}

/** A corpus with its lexicon under one spelling, and access to its tokens and text. */
export interface CorpusView {
  corpus: Corpus;
  spelling: Spelling;
  lexicon: Lexicon;
  blocks: BlockReader;
}

/** Yields `forms` normalized under `spelling`, in batches of whole lines. No line is empty. */
function* normalizeForms(forms: string, spelling: Spelling): Generator<string> {
  const normalize = createSpellingNormalizer(spelling);
  for (let start = 0, end; start < forms.length; start = end) {
    end = forms.indexOf('\n', start + BATCH_CHARACTERS) + 1 || forms.length;
    const batch = forms.slice(start, end);
    // Some ligatures expand to several words.
    const normalized = normalize(batch).replaceAll(' ', '');
    if (!/(?:^|\n)\n/.test(normalized)) yield normalized;
    else {
      // A form that normalizes to nothing, such as a lone modifier letter, is kept as written.
      const originals = splitTerminatedLines(batch);
      yield splitTerminatedLines(normalized)
        .map((word, index) => `${word || originals[index]}\n`)
        .join('');
    }
  }
}

/** Returns each item's 0-based rank by descending count, with ties in index order. It is a counting sort. */
function computeFrequencyRanks(counts: Uint32Array): Int32Array {
  const buckets = new Map<number, { size: number; nextRank: number }>();
  for (let id = 0; id < counts.length; id++) {
    const bucket = buckets.get(counts[id]);
    if (bucket) bucket.size++;
    else buckets.set(counts[id], { size: 1, nextRank: 0 });
  }
  let rank = 0;
  for (const [, bucket] of [...buckets].sort(([a], [b]) => b - a)) {
    bucket.nextRank = rank;
    rank += bucket.size;
  }
  const ranks = new Int32Array(counts.length);
  for (let id = 0; id < counts.length; id++) ranks[id] = buckets.get(counts[id])!.nextRank++;
  return ranks;
}

/** Merges the written forms that are equal under `spelling` into words, and sums their counts. */
export function buildLexicon({ forms, formCounts }: Pick<Corpus, 'forms' | 'formCounts'>, spelling: Spelling): Lexicon {
  const table = new FormTable(MAX_EXPANSION * Math.min(BATCH_CHARACTERS, forms.length));
  const wordIdByForm = new Int32Array(formCounts.length);
  let formCount = 0;
  for (const batch of normalizeForms(forms, spelling)) {
    const ids = table.internLines(batch);
    wordIdByForm.set(ids, formCount);
    formCount += ids.length;
  }

  const unsortedWords = splitTerminatedLines(table.getForms());
  const unsortedCounts = new Uint32Array(unsortedWords.length);
  for (let form = 0; form < formCount; form++) unsortedCounts[wordIdByForm[form]] += formCounts[form];
  const ranks = computeFrequencyRanks(unsortedCounts);
  const [words, counts] = [unsortedWords.slice(), unsortedCounts.slice()];
  for (let id = 0; id < ranks.length; id++) {
    words[ranks[id]] = unsortedWords[id];
    counts[ranks[id]] = unsortedCounts[id];
  }
  for (let form = 0; form < formCount; form++) wordIdByForm[form] = ranks[wordIdByForm[form]];
  return { words, counts, wordIdByForm };
}
