// The tables, JSON and files that leave a place study. Labels are untranslated.
import type { Backend } from '../../compute/runtime';
import { createMessage, type DisplayText } from '../../core/message';
import type { Comparison } from '../../dialectometry/comparison';
import { toGeoJson } from '../../dialectometry/exchange/geojson';
import { toNewick, toNexus } from '../../dialectometry/exchange/phylogeny';
import type { Coordinates } from '../../dialectometry/geography/coordinates';
import { computeSimilarityLinks } from '../../dialectometry/geography/links';
import type { MantelResult } from '../../dialectometry/mantel';
import { pairWithGeography } from '../../dialectometry/paired-distances';
import type { Table } from '../../io/table';
import type { ErrorRates } from '../../language-distance/error-rate/error-rates';
import { sortPairsByDistance, type SquareMatrix } from '../../language-distance/square-matrix';
import type { PlaceSettings } from './settings';
import { getSampleNames, type PlaceState } from './state';

/** A Mantel test, with the names of the varieties that it omits. */
export type CorrelationTest = MantelResult & { omitted: string[] };

/** The output of `isogloss place --json`. Matrices and lists are in the order of `varieties`. */
export interface PlaceReport {
  varieties: string[];
  /** Row = model, column = text. */
  perplexity: SquareMatrix;
  distance: SquareMatrix;
  /** The 95% bootstrap interval of each distance. Absent without replicates. */
  interval?: Comparison['interval'];
  /** The neighbour-joining tree, in Newick format. */
  tree: string;
  places: (Coordinates | null)[];
  /** Tests against great-circle distance and against the reference matrix. One that is undefined is absent. */
  mantel: { geography?: CorrelationTest; against?: CorrelationTest };
  /** The fraction of held-out passages that are identified correctly. Absent if none were held out. */
  accuracy?: number;
  errorRates?: ErrorRates;
  /** The perplexity of each variety's model on an unlabelled text, lowest first. */
  nearest?: { variety: string; perplexity: number }[];
  backend: Backend;
}

/** Returns the decimals to display. Sound-pattern distances lie between 0 and 1, and perplexities reach hundreds. */
export function getDistanceDecimals({ alphabet }: PlaceSettings): number {
  return alphabet === 'sounds' ? 3 : 1;
}

/** Returns `matrix` as a table whose first column and header hold `names`. */
export function createMatrixTable(names: string[], matrix: SquareMatrix, decimals: number): Table<DisplayText> {
  return {
    columns: [{ label: createMessage('place.variety') }, ...names.map((label) => ({ label, decimals }))],
    rows: matrix.map((row, index) => [names[index], ...row]),
  };
}

/** Returns the two columns that name the varieties of a pair. */
export function createPairColumns(): Table<DisplayText>['columns'] {
  return [{ label: createMessage('place.variety') }, { label: createMessage('place.otherVariety') }];
}

/** Returns one row per pair, with its distance and interval, in the order of `sortPairsByDistance`. */
export function createPairTable(
  names: string[],
  { distance, interval }: Comparison,
  decimals: number,
): Table<DisplayText> {
  const codes = ['place.distance', 'place.intervalLow', 'place.intervalHigh'] as const;
  return {
    columns: [...createPairColumns(), ...codes.map((code) => ({ label: createMessage(code), decimals }))],
    rows: sortPairsByDistance(distance).map(([a, b]) => [
      names[a],
      names[b],
      distance[a][b],
      interval?.low[a][b] ?? null,
      interval?.high[a][b] ?? null,
    ]),
  };
}

export const EXPORT_FILE_NAMES = {
  distances: 'distances.csv',
  pairs: 'pairs.csv',
  perplexity: 'perplexity.csv',
  newick: 'tree.nwk',
  nexus: 'distances.nex',
  kilometres: 'kilometres.csv',
  geojson: 'map.geojson',
} as const;

export interface ExportFile {
  id: keyof typeof EXPORT_FILE_NAMES;
  fileName: string;
  /** Returns the text of the file or, for a CSV file, its table. */
  createContents(): string | Table<DisplayText>;
}

/** Returns the files that export `comparison`. The geographic ones are included if any sample has coordinates. */
export function listExportFiles(state: PlaceState, comparison: Comparison): ExportFile[] {
  const { samples, cuts } = state;
  const { distance, perplexity, tree } = comparison;
  const names = getSampleNames(samples);
  const coordinates = samples.map(({ place }) => place);
  const geography = pairWithGeography(state, distance);
  const files: ExportFile[] = [];
  const addFile = (id: ExportFile['id'], createContents: ExportFile['createContents']): void =>
    void files.push({ id, fileName: EXPORT_FILE_NAMES[id], createContents });

  addFile('distances', () => createMatrixTable(names, distance, 0));
  addFile('pairs', () => createPairTable(names, comparison, 0));
  addFile('perplexity', () => createMatrixTable(names, perplexity, 0));
  addFile('newick', () => `${toNewick(tree, names)}\n`);
  addFile('nexus', () => toNexus(distance, tree, names));
  if (geography.names.length > 0) {
    addFile('kilometres', () => createMatrixTable(geography.names, geography.other, 0));
    addFile('geojson', () => toGeoJson(names, coordinates, computeSimilarityLinks(distance, coordinates, cuts)));
  }
  return files;
}
