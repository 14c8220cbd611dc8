import { printTable } from '../src/cli/output';
import type { Cell } from '../src/io/table';
import { computeIdentificationAccuracy } from '../src/language-distance/perplexity/measure';
import { computeSoundPatternDistances } from '../src/language-distance/sound-pattern/measure';
import { rankNeighbours, type SquareMatrix } from '../src/language-distance/square-matrix';
import { transcribeText } from '../src/language-distance/transcription/transcript';
import { sum } from '../src/numeric/statistics';
import { selectTopIndices } from '../src/numeric/top-k';
import { PLACE_PRESETS } from '../src/studies/place/settings';
import {
  compareTexts,
  computeGoldCorrelation,
  computeMatrixCorrelation,
  readDeclaration,
  readDirectoryTexts,
  type NamedText,
} from './place-data';
import { computeDepthMatrix, FAMILIES, listMembers } from './place-families';

const TURKIC_GOLD = 'turkic-cognate-distance.csv';
const TURKIC_DECLARATIONS = Object.entries({
  ...{ az: 'azj_latn', crh: 'crh', cv: 'chv', gag: 'gag', kaa: 'kaa', kk: 'kaz', ky: 'kir', sah: 'sah' },
  ...{ tk: 'tuk_latn', tr: 'tur', tt: 'tat', tyv: 'tyv', uz: 'uzn_latn' },
}).map(([name, code]) => readDeclaration(code, name));
const readDeclarations = (codes: string): NamedText[] => codes.split(' ').map((code) => readDeclaration(code));

const findOutlier = (texts: NamedText[], distance: SquareMatrix): string =>
  texts[selectTopIndices(distance.map(sum), 1)[0]].name;

function findNearestName(texts: NamedText[], distance: SquareMatrix, name: string): string {
  const variety = texts.findIndex((text) => text.name === name);
  return texts[rankNeighbours(distance, variety)[0]].name;
}

/** Returns the lowest correlation with the full matrix when one text is truncated to its first tenth. */
function computeWorstTruncatedCorrelation(texts: NamedText[]): number {
  const transcripts = texts.map(({ text }) => transcribeText(text, 'sounds'));
  const fullDistance = computeSoundPatternDistances(transcripts).distance;
  const correlations = texts.map(({ text }, variety) => {
    const truncated = transcripts.with(variety, transcribeText(text.slice(0, text.length / 10), 'sounds'));
    return computeMatrixCorrelation(fullDistance, computeSoundPatternDistances(truncated).distance);
  });
  return Math.min(...correlations);
}

/** Accuracy of the default distance and of the published one. */
export async function runBenchmark(): Promise<void> {
  const rows: Cell[][] = [];
  type Metric = (distance: SquareMatrix, confusion?: SquareMatrix) => Promise<number> | number | string | null;
  const addRows = async (texts: NamedText[], metrics: Record<string, Metric>): Promise<void> => {
    const results = [await compareTexts(texts), await compareTexts(texts, PLACE_PRESETS.thesis)];
    for (const [label, metric] of Object.entries(metrics)) {
      rows.push([label, ...(await Promise.all(results.map(({ distance, confusion }) => metric(distance, confusion))))]);
    }
  };
  const computeAccuracy: Metric = (_, confusion) => (confusion ? computeIdentificationAccuracy(confusion) : null);

  const turkic = await readDirectoryTexts('turkic');
  await addRows(turkic, {
    'Turkic corpora against cognates': (distance) => computeGoldCorrelation(turkic, distance, TURKIC_GOLD),
    '  outlier': (distance) => findOutlier(turkic, distance),
    '  nearest to Karakalpak': (distance) => findNearestName(turkic, distance, 'kaa'),
    '  passages identified': computeAccuracy,
  });
  rows.push(['  one text cut to a tenth, worst', computeWorstTruncatedCorrelation(turkic), null]);
  const news = await readDirectoryTexts('turkic-parallel');
  await addRows(news, {
    'Turkic news against cognates': (distance) => computeGoldCorrelation(news, distance, TURKIC_GOLD),
  });
  await addRows(TURKIC_DECLARATIONS, {
    'Turkic declarations': (distance) => computeGoldCorrelation(TURKIC_DECLARATIONS, distance, TURKIC_GOLD),
  });
  rows.push(['  one text cut to a tenth, worst', computeWorstTruncatedCorrelation(TURKIC_DECLARATIONS), null]);

  const romance = readDeclarations('cat fra fur ita lld oci_4 por_BR por_PT ron_2006 spa src wln');
  await addRows(romance, {
    'Romance declarations': (distance) =>
      computeGoldCorrelation(romance, distance, 'romance-udhr-cognate-distance.csv'),
  });
  rows.push(['  one text cut to a tenth, worst', computeWorstTruncatedCorrelation(romance), null]);
  for (const [name, family] of Object.entries(FAMILIES)) {
    const metric: Metric = (distance) => computeMatrixCorrelation(distance, computeDepthMatrix(family));
    await addRows(readDeclarations(listMembers(family).join(' ')), { [`${name} against subgrouping`]: metric });
  }

  const scriptPairTexts = readDeclarations(
    'azj_latn azj_cyrl tuk_latn tuk_cyrl uzn_latn uzn_cyrl uig_latn uig_arab tur gag crh kaa kaz kir tat ' +
      'srp_latn srp_cyrl slv mkd bul rus ces',
  );
  await addRows(scriptPairTexts, {
    'Nearest is the same language in another script, of 10': (distance) => {
      const paired = scriptPairTexts.filter(({ name }) => name.includes('_'));
      return String(
        paired.filter(({ name }) => findNearestName(scriptPairTexts, distance, name).startsWith(name.slice(0, 4)))
          .length,
      );
    },
  });
  const arabic = await readDirectoryTexts('arabic');
  await addRows(arabic, {
    'Arabic outlier': (distance) => findOutlier(arabic, distance),
    '  passages identified': computeAccuracy,
  });
  const dialects = arabic.filter(({ name }) => name !== 'per');
  await addRows(dialects, { '  without Persian': computeAccuracy });

  const columns = [{ label: '' }, { label: 'default', decimals: 3 }, { label: 'thesis', decimals: 3 }];
  printTable({ columns, rows });
}
