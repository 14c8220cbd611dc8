import { createHash } from 'node:crypto';
import { formatPercent } from '../src/i18n';
import { computeTopKAccuracies } from '../src/lexical-change/validation/accuracy';
import { validateByDictionary, validateByPairs, type Validation } from '../src/lexical-change/validation/validate';
import { openFile } from '../src/platform/node/open-files';
import type { Preset } from '../src/studies/time/settings';
import { getDataPath } from './data';
import { getReplacements, runJournalAndMinutesStudy } from './time-runs';

function printAccuracies(name: string, examples: Validation['examples']): void {
  const percentages = computeTopKAccuracies(examples.map(({ rank }) => rank)).map((accuracy) =>
    formatPercent(accuracy, 1),
  );
  console.log(`${name}, ${examples.length} words, in the top 1 / 5 / 10: ${percentages.join(' / ')}`);
}

/** The ranking's weights were fitted on one half of the list. */
function isInFittedHalf(word: string): boolean {
  return createHash('sha256').update(word).digest()[0] % 2 === 0;
}

/** Argument: a preset. */
export async function runBenchmark([preset = 'default']: string[]): Promise<void> {
  const reader = await runJournalAndMinutesStudy({ preset: preset as Preset });
  const { examples } = await validateByPairs(reader, openFile(getDataPath('time', 'tr-old-new-pairs.tsv')), {});
  printAccuracies('Old and new pairs', examples);
  printAccuracies(
    '  fitted half',
    examples.filter(({ word }) => isInFittedHalf(word)),
  );
  printAccuracies(
    '  other half',
    examples.filter(({ word }) => !isInFittedHalf(word)),
  );
  printAccuracies(
    'Appendix B',
    (await validateByPairs(reader, openFile(getDataPath('time', 'thesis-appendix-b.tsv')), {})).examples,
  );

  const findings = getReplacements(reader);
  console.log(`${findings.length} substitutions. The first 100:`);
  console.log(
    findings
      .slice(0, 100)
      .map((finding) => `${finding.old} → ${finding.new}`)
      .join(', '),
  );
  const dictionary = await validateByDictionary(reader, openFile(getDataPath('time', 'tr-kenet.tsv.gz')), {});
  console.log(`KeNet confirms ${dictionary.discoveries!.confirmed} of them.`);
  printAccuracies(`The thesis's dictionary test (${dictionary.asked} eligible)`, dictionary.examples);
}
