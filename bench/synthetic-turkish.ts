import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Random } from '../src/numeric/random';
import { range } from '../src/numeric/statistics';
import { TEXT_CACHE_DIRECTORY } from './texts';

/** The thesis's 14 periods of five years. */
export const YEARS = 70;
const FIRST_YEAR = 1920;
const [STEMS, ENDINGS, SUFFIXES, TOPICS] = [60_000, 6000, 90, 50];
/** Fitted so that 300 million tokens have about 700,000 types with five or more occurrences, as in the thesis. */
const [STEM_EXPONENT, ENDING_EXPONENT] = [1.45, 2.1];
/** Every n-th stem is gradually replaced by another. */
const REPLACEMENT_INTERVAL = 101;
const SENTENCE_WORDS = 14;
const SENTENCES_PER_LINE = 6;

/** Returns a sampler of ranks below `count` from a power law. */
function createPowerLawSampler(count: number, exponent: number, offset: number): (random: Random) => number {
  const [first, last] = [offset, offset + count].map((rank) => rank ** (1 - exponent));
  return (random) => Math.floor((first + (last - first) * random.nextFloat()) ** (1 / (1 - exponent)) - offset + 1e-9);
}

function generateMorphemes(): { stems: Buffer[]; endings: Buffer[] } {
  const random = new Random(1);
  const sampleLetter = (letters: string): string => letters[Math.floor(letters.length * random.nextFloat() ** 1.6)];
  const sampleConsonant = (): string => sampleLetter('klrmndtsbyzşgçhvpcğf');
  const sampleSyllable = (): string =>
    sampleConsonant() + sampleLetter('aeiıuoüö') + (random.nextInt(3) === 0 ? sampleConsonant() : '');
  const sampleSyllables = (count: number): string => range(count).map(sampleSyllable).join('');
  const suffixes = range(SUFFIXES).map(() => sampleSyllables(1));
  const sampleSuffixChain = (rank: number): string =>
    range(Math.ceil(Math.log(rank + 1) / Math.log(14)))
      .map(() => suffixes[random.nextInt(SUFFIXES)])
      .join('');
  return {
    stems: range(2 * STEMS).map((stem) =>
      Buffer.from(sampleSyllables(stem < 20 ? 1 : 2 + Number(random.nextInt(4) === 0))),
    ),
    endings: range(ENDINGS).map((rank) => Buffer.from(sampleSuffixChain(rank))),
  };
}

async function writeYears(directory: string, tokenCount: number): Promise<void> {
  const { stems, endings } = generateMorphemes();
  const [sampleStem, sampleEnding] = [
    createPowerLawSampler(STEMS, STEM_EXPONENT, 12),
    createPowerLawSampler(ENDINGS, ENDING_EXPONENT, 2),
  ];
  const random = new Random(2);
  const sentences = Math.round(tokenCount / YEARS / SENTENCE_WORDS);
  const text = Buffer.alloc(sentences * SENTENCE_WORDS * 20);
  for (let year = 0; year < YEARS; year++) {
    let length = 0;
    const write = (bytes: Buffer): void => bytes.forEach((byte) => (text[length++] = byte));
    for (let sentence = 1; sentence <= sentences; sentence++) {
      const topic = random.nextInt(TOPICS);
      for (let word = 0; word < SENTENCE_WORDS; word++) {
        let stem = sampleStem(random);
        if (stem >= TOPICS && random.nextInt(2) === 0) stem += topic - (stem % TOPICS);
        if (stem % REPLACEMENT_INTERVAL === TOPICS && random.nextInt(YEARS) < year) stem += STEMS;
        write(stems[stem]);
        write(endings[sampleEnding(random)]);
        text[length++] = 32;
      }
      length += text.write(sentence % SENTENCES_PER_LINE === 0 ? '.\n' : '. ', length - 1) - 1;
    }
    await writeFile(join(directory, `${FIRST_YEAR + year}.txt`), text.subarray(0, length));
  }
}

/** Generates and caches one file per year, with agglutinative words, topics and substitutions. Returns the paths. */
export async function generateSyntheticTurkish(tokenCount: number): Promise<string[]> {
  const directory = join(TEXT_CACHE_DIRECTORY, `made-up-${tokenCount}`);
  if (!existsSync(directory)) {
    await mkdir(`${directory}.partial`, { recursive: true });
    await writeYears(`${directory}.partial`, tokenCount);
    await rename(`${directory}.partial`, directory);
  }
  return (await readdir(directory)).map((name) => join(directory, name));
}
