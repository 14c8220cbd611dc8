import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { splitWords } from '../src/corpus/tokenizer/tokenize';
import { readLines } from '../src/io/text';
import { openFile } from '../src/platform/node/open-files';
import { getDataPath } from './data';

export const TEXT_CACHE_DIRECTORY = 'node_modules/.cache/isogloss-texts';

/** English Wikipedia has 12 million words, and the Turkish parliament's minutes 15 million. */
export const SOURCES = {
  en: getDataPath('time', 'en-wikipedia-12m.txt.gz'),
  tr: getDataPath('time', 'tr-tbmm-1996-2020.jsonl.gz'),
};
export type TextLanguage = keyof typeof SOURCES;

/**
 * Returns the first paragraphs that total `wordCount` tokens, lower-cased and space-separated, as common input for all
 * programs.
 */
export async function readTokenizedLines(language: TextLanguage, words = Infinity): Promise<string[]> {
  const paragraphs: string[] = [];
  let count = 0;
  for await (const line of readLines(openFile(SOURCES[language]))) {
    const text: string = language === 'en' ? line : JSON.parse(line).text;
    for (const paragraph of text.toLocaleLowerCase(language).split('\n')) {
      const tokens = splitWords(paragraph);
      if (tokens.length > 0) paragraphs.push(tokens.join(' '));
      if ((count += tokens.length) >= words) return paragraphs;
    }
  }
  return paragraphs;
}

/** Returns the path of a cached file with the result of `readTokenizedLines`. */
export async function getTokenizedFile(language: TextLanguage, words = Infinity): Promise<string> {
  const path = join(TEXT_CACHE_DIRECTORY, `${language}-${words}-words.txt`);
  if (existsSync(path)) return path;
  await mkdir(TEXT_CACHE_DIRECTORY, { recursive: true });
  await writeFile(`${path}.partial`, `${(await readTokenizedLines(language, words)).join('\n')}\n`);
  await rename(`${path}.partial`, path);
  return path;
}

/** Parses arguments such as `tr:6` (millions of words). The default is a small and a large text in each language. */
export function parseTextSizes(args: string[]): { size: string; language: TextLanguage; words: number }[] {
  return (args.length > 0 ? args : ['en:1', 'tr:1', 'en:3', 'tr:3']).map((size) => {
    const [language, millions] = size.split(':');
    return { size, language: language as TextLanguage, words: Number(millions) * 1e6 };
  });
}
