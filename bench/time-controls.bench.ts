import { readStateOfTheUnion } from '../build/datasets.ts';
import { getDocumentName } from '../src/corpus/corpus';
import { formatMessage } from '../src/i18n';
import type { Finding } from '../src/lexical-change/finding';
import { Random } from '../src/numeric/random';
import { openFile } from '../src/platform/node/open-files';
import type { ResultReader } from '../src/studies/time/result/result-reader';
import type { Preset } from '../src/studies/time/settings';
import {
  createJsonLinesFile,
  getReplacements,
  LAWS,
  MINUTES,
  runJournalAndMinutesStudy,
  runStudy,
  TWO_ERAS,
  type YearAssigner,
} from './time-runs';

const shuffleYears: YearAssigner = ({ documentYears }) => new Random(1).shuffle([...documentYears]);

/** Moves the laws from 1996 on, which are as recent as the minutes, into the first period. Only the genre then differs. */
const assignYearsByGenre: YearAssigner = (corpus) =>
  corpus.documentYears.map((year, document) => {
    if (!formatMessage(getDocumentName(corpus, document)).startsWith(LAWS)) return year;
    return year! >= 1996 ? 1910 : null;
  });

function summarizeReplacements(reader: ResultReader): string {
  const findings = getReplacements(reader);
  return `${findings.length} (${findings
    .slice(0, 20)
    .map((finding) => `${finding.old} → ${finding.new}`)
    .join(', ')})`;
}

function listPairs(finding: Finding): string[] {
  return [finding, ...finding.forms].map((pair) => `${pair.old} ${pair.new}`);
}

const CONTROLS: Record<string, (preset: Preset) => Promise<string>> = {
  async speeches(preset) {
    const runSpeeches = (assignYears?: YearAssigner): Promise<ResultReader> =>
      runStudy(
        [createJsonLinesFile('speeches', readStateOfTheUnion())],
        { preset, periods: { years: 30 } },
        assignYears,
      );
    return `true dates ${summarizeReplacements(await runSpeeches())}; shuffled ${summarizeReplacements(await runSpeeches(shuffleYears))}`;
  },
  shuffled: async (preset) => summarizeReplacements(await runJournalAndMinutesStudy({ preset }, shuffleYears)),
  genre: async (preset) =>
    summarizeReplacements(
      await runStudy([LAWS, MINUTES].map(openFile), { preset, periods: TWO_ERAS }, assignYearsByGenre),
    ),
  laws: async (preset) => summarizeReplacements(await runStudy([openFile(LAWS)], { preset, periods: { years: 20 } })),
  async seeds(preset) {
    const first = getReplacements(await runJournalAndMinutesStudy({ preset })).slice(0, 100);
    const second = getReplacements(await runJournalAndMinutesStudy({ preset, seed: 2 })).slice(0, 100);
    const [basePairs, forms] = [
      new Set(second.map((finding) => listPairs(finding)[0])),
      new Set(second.flatMap(listPairs)),
    ];
    const sameBaseCount = first.filter((finding) => basePairs.has(listPairs(finding)[0])).length;
    return `${first.filter((finding) => listPairs(finding).some((pair) => forms.has(pair))).length} of 100 shared, ${sameBaseCount} under the same base pair`;
  },
};

/** Arguments: a preset, then the controls to run. */
export async function runBenchmark([preset = 'default', ...names]: string[]): Promise<void> {
  for (const name of names.length > 0 ? names : Object.keys(CONTROLS))
    console.log(`${name}: ${await CONTROLS[name](preset as Preset)}`);
}
