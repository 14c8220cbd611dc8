import { InputError } from '../../core/errors';
import { splitWords } from '../../corpus/tokenizer/tokenize';
import type { InputFile } from '../../io/input-file';
import type { SubstitutionPair } from '../finding';
import { findNamedColumns, readReferenceRows, readTwoColumns } from './columns';

type WordNormalizer = (word: string) => string;

/** The accepted names of each column, in order of precedence. */
const COLUMN_NAMES = {
  headword: ['word', 'headword', 'lemma', 'term', 'kelime', 'sözcük', 'madde'],
  definition: ['definition', 'meaning', 'gloss', 'tanım', 'anlam'],
  old: ['old', 'old word', 'eski', 'eski kelime', 'eski sözcük'],
  new: ['new', 'new word', 'yeni', 'yeni kelime', 'yeni sözcük'],
  // Excludes the Turkish names: sözcük replaced kelime, so both are likely queries.
  query: ['word', 'words'],
};

/** Definitions by headword. Its methods take words in the study's spelling. */
export class Dictionary {
  private readonly definitions = new Map<string, string>();

  /** Headwords that are joined by `|` share an entry, and each becomes part of the others' definitions. */
  constructor(
    entries: [headwords: string, definition: string][],
    private readonly normalizeWord: WordNormalizer,
  ) {
    for (const [joinedHeadwords, definition] of entries) {
      const headwords = joinedHeadwords.split('|').map((word) => word.trim());
      for (const headword of headwords) {
        const key = normalizeWord(headword);
        const parts = [this.definitions.get(key), ...headwords.filter((other) => other !== headword), definition];
        this.definitions.set(key, parts.filter(Boolean).join('; '));
      }
    }
  }

  getDefinition(word: string): string | undefined {
    return this.definitions.get(word) || undefined;
  }

  /** Returns the normalized tokens of the definition of `word`. */
  getDefinitionWords(word: string): Set<string> {
    return new Set(splitWords(this.getDefinition(word) ?? '').map(this.normalizeWord));
  }

  /** Returns whether either word of `pair` occurs in the definition of the other. */
  confirmsPair(pair: SubstitutionPair): boolean {
    return this.getDefinitionWords(pair.old).has(pair.new) || this.getDefinitionWords(pair.new).has(pair.old);
  }
}

/** Reads headwords and definitions. Without a header, the definition is the column with the most text. */
export async function readDictionary(file: InputFile, normalizeWord: WordNormalizer): Promise<Dictionary> {
  const entries = await readTwoColumns(file, [COLUMN_NAMES.headword, COLUMN_NAMES.definition], 'longest');
  return new Dictionary(entries, normalizeWord);
}

/** Reads old and new words. A cell may list several new words, separated by `,`, `;`, `|` or `/`. */
export async function readKnownPairs(file: InputFile, normalizeWord: WordNormalizer): Promise<SubstitutionPair[]> {
  return (await readTwoColumns(file, [COLUMN_NAMES.old, COLUMN_NAMES.new], 'second')).flatMap(([oldWord, newWords]) =>
    newWords
      .split(/\s*[,;|/]\s*/)
      .filter(Boolean)
      .map((newWord) => ({ old: normalizeWord(oldWord), new: normalizeWord(newWord) })),
  );
}

/**
 * Reads distinct words from the column named `word`, from the first column, or from the cells of a single row. Throws
 * an `InputError` if there are none.
 */
export async function readQueryWords(file: InputFile): Promise<string[]> {
  const rows = await readReferenceRows(file);
  const match = findNamedColumns(rows, [COLUMN_NAMES.query]);
  // In a single-column list, "word" is a header only in the first row.
  const header = match && (match.rowIndex === 0 || rows[match.rowIndex].length > 1) ? match : undefined;
  const column = rows.slice(header ? header.rowIndex + 1 : 0).map((cells) => cells[header?.columnIndices[0] ?? 0]);
  const words = [...new Set((rows.length === 1 ? rows[0] : column).filter(Boolean))];
  if (words.length === 0) throw new InputError('lexicalChange.errors.noQueryWords', { file: file.name });
  return words;
}
