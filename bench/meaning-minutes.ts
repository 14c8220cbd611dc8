import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLines } from '../src/io/text';
import { openFile } from '../src/platform/node/open-files';
import { getDataPath } from './data';

/** fastText needs 11 CPU minutes for two epochs of the minutes. */
export const MINUTES_TRAINING = { dim: 100, epochs: 2, minCount: 5, seed: 1 };

/** Writes the minutes as lower-case words and trains fastText on them, unless `directory` already has those files. */
export async function prepareMinutesFiles(
  directory = 'node_modules/.cache/meaning',
): Promise<Record<'textPath' | 'binPath' | 'vecPath', string>> {
  const [textPath, modelPrefix] = ['minutes.txt', 'minutes-fasttext'].map((name) => join(directory, name));
  mkdirSync(directory, { recursive: true });
  if (!existsSync(textPath)) {
    const paragraphs: string[] = [];
    for await (const line of readLines(openFile(getDataPath('time', 'tr-tbmm-1996-2020.jsonl.gz')))) {
      for (const paragraph of (JSON.parse(line).text as string).toLocaleLowerCase('tr').split('\n')) {
        const words = paragraph.match(/[\p{L}\p{Nl}\p{No}]+/gu);
        if (words) paragraphs.push(`${words.join(' ')}\n`);
      }
    }
    writeFileSync(textPath, paragraphs.join(''));
  }
  if (!existsSync(`${modelPrefix}.vec`)) {
    const { dim, epochs } = MINUTES_TRAINING;
    // With fewer than ten threads, fastText leaves part of its matrix uninitialised.
    const trainingArguments = `-dim ${dim} -epoch ${epochs} -thread 10`.split(' ');
    execFileSync('fasttext', ['skipgram', '-input', textPath, '-output', modelPrefix, ...trainingArguments], {
      stdio: 'inherit',
    });
  }
  return { textPath, binPath: `${modelPrefix}.bin`, vecPath: `${modelPrefix}.vec` };
}
