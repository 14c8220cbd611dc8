import { readStateOfTheUnion } from '../build/datasets.ts';
import type { Finding, SubstitutionPair } from '../src/lexical-change/finding';
import type { ResultReader } from '../src/studies/time/result/result-reader';
import type { Preset } from '../src/studies/time/settings';
import { injectSubstitutions, type SyntheticSubstitution } from './synthetic-substitutions';
import { createJsonLinesFile, getReplacements, runStudy } from './time-runs';

const SUBSTITUTION_COUNT = 50;

function findFinding(findings: Finding[], expected: SubstitutionPair): Finding | undefined {
  return findings.find((finding) =>
    [finding, ...finding.forms].some((pair) => pair.old === expected.old && pair.new === expected.new),
  );
}

/** Returns whether `finding` exists and dates its switch to within one period of the true year. */
function isCorrectlyDated(
  { result }: ResultReader,
  finding: Finding | undefined,
  { switchYears: [year] }: SyntheticSubstitution,
): boolean {
  const period = result.periods.findIndex(({ to }) => year <= to);
  return finding !== undefined && Math.abs(finding.switchPeriod - period) <= 1;
}

/** Measures the recall of synthetic substitutions. Arguments: a preset, then the seeds. */
export async function runBenchmark([preset = 'default', ...seeds]: string[]): Promise<void> {
  for (const seed of seeds.length > 0 ? seeds.map(Number) : [1, 2, 3, 4]) {
    const { speeches, substitutions, decoys } = injectSubstitutions(readStateOfTheUnion(), SUBSTITUTION_COUNT, seed);
    const reader = await runStudy([createJsonLinesFile('synthetic', speeches)], {
      preset: preset as Preset,
      periods: { years: 30 },
    });
    const findings = getReplacements(reader);
    const datedCount = substitutions.filter((pair) =>
      isCorrectlyDated(reader, findFinding(findings, pair), pair),
    ).length;
    const decoyCount = decoys.filter((decoy) => findFinding(findings, decoy)).length;
    console.log(
      `${preset}, seed ${seed}: ${datedCount} of ${SUBSTITUTION_COUNT} found and dated, ${decoyCount} decoys, ${findings.length} findings`,
    );
  }
}
