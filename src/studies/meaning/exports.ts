// The tables, JSON and files that leave a meaning study.
import { createMessage, type DisplayText } from '../../core/message';
import type { Embedding } from '../../embedding/embedding';
import { formatProjectorMetadata, formatProjectorVectors } from '../../embedding/vector-files/write-projector';
import { formatVecLines } from '../../embedding/vector-files/write-text';
import type { Cell, Column, Table } from '../../io/table';
import { listRankErrors, type EvaluationReport, type SliceResult } from '../../word-similarity/evaluation/report';
import type { ScoreColumn } from '../../word-similarity/pairs/pair-set';

export const WORD_COLUMNS: Column<DisplayText>[] = [
  { label: createMessage('meaning.columns.first') },
  { label: createMessage('meaning.columns.second') },
];

/** Returns the name of the rating type of a score column, or else its heading. */
export function getScoreColumnLabel({ name, rating }: ScoreColumn): DisplayText {
  return rating ? createMessage(`meaning.ratings.${rating}`) : name;
}

/** Returns one row per slice and model, starting with all selected pairs. Each score column gives three columns. */
export function createSliceTable({ set, models, overall, bySlice }: EvaluationReport): Table<DisplayText> {
  const buildRows = (facetLabel: DisplayText | null, label: DisplayText, slice: SliceResult): Cell<DisplayText>[][] =>
    slice.results.map(({ coveredCount, correlations }, modelIndex) => [
      facetLabel,
      label,
      models[modelIndex].name,
      slice.pairCount,
      coveredCount,
      ...correlations.flatMap((estimate) => [estimate?.value ?? null, ...(estimate?.interval ?? [null, null])]),
    ]);
  const intervalLabels = [createMessage('meaning.columns.low'), createMessage('meaning.columns.high')];
  return {
    columns: [
      { label: createMessage('meaning.columns.facet') },
      { label: createMessage('meaning.columns.slice') },
      { label: createMessage('meaning.columns.model') },
      { label: createMessage('meaning.columns.pairs'), decimals: 0 },
      { label: createMessage('meaning.columns.covered'), decimals: 0 },
      ...set.scales
        .flatMap((column) => [getScoreColumnLabel(column), ...intervalLabels])
        .map((label) => ({ label, decimals: 3 })),
    ],
    rows: [
      ...buildRows(null, createMessage('meaning.report.all'), overall),
      ...bySlice.flatMap((slice) => buildRows(slice.facetLabel, slice.label, slice)),
    ],
  };
}

/** Returns the human scores and every model's prediction for the pairs at `pairIndices`. */
export function createPairScoresTable(
  { set, models, selectedIndices }: EvaluationReport,
  pairIndices = selectedIndices,
): Table<DisplayText> {
  return {
    columns: [
      ...WORD_COLUMNS,
      ...set.scales.map((column) => ({ label: getScoreColumnLabel(column), decimals: 2 })),
      ...models.map(({ name }) => ({ label: name, decimals: 3 })),
    ],
    rows: pairIndices.map((index) => [
      ...set.pairs[index],
      ...set.scales.map(({ scores }) => scores[index]),
      ...models.map(({ predictions }) => predictions[index]),
    ]),
  };
}

/** Returns the pairs in descending order of rank error, for one model and one score column. */
export function createRankErrorTable(report: EvaluationReport, modelIndex = 0, scaleIndex = 0): Table<DisplayText> {
  const { set, models } = report;
  const scoreColumn = set.scales[scaleIndex];
  return {
    columns: [
      ...WORD_COLUMNS,
      { label: getScoreColumnLabel(scoreColumn), decimals: 2 },
      { label: createMessage('meaning.columns.cosine'), decimals: 3 },
      { label: createMessage('meaning.columns.humanRank'), decimals: 0 },
      { label: createMessage('meaning.columns.modelRank'), decimals: 0 },
      { label: createMessage('meaning.columns.errorDirection') },
    ],
    rows: listRankErrors(report, modelIndex, scaleIndex).map(({ pairIndex, humanRank, modelRank }) => [
      ...set.pairs[pairIndex],
      scoreColumn.scores[pairIndex],
      models[modelIndex].predictions[pairIndex],
      humanRank,
      modelRank,
      humanRank === modelRank ? null : createMessage(`meaning.report.${modelRank < humanRank ? 'tooClose' : 'tooFar'}`),
    ]),
  };
}

/** Returns the output of `isogloss evaluate --json`. The first model is at the top level, and the others in `against`. */
export function toEvaluationJson({ set, settings, models, overall, bySlice, comparisons }: EvaluationReport): object {
  const toResultJson = ({ pairCount, results }: SliceResult, modelIndex: number): object => {
    const { coveredCount, composedCount, correlations } = results[modelIndex];
    const mapColumns = (field: 'value' | 'interval'): object =>
      Object.fromEntries(set.scales.map(({ name }, index) => [name, correlations[index]?.[field] ?? null]));
    return {
      pairs: pairCount,
      covered: coveredCount,
      composed: composedCount,
      spearman: mapColumns('value'),
      intervals: mapColumns('interval'),
    };
  };
  const [first, ...against] = models.map(({ name }, modelIndex) => ({
    model: name,
    ...toResultJson(overall, modelIndex),
    slices: bySlice.map((slice) => ({ id: slice.id, ...toResultJson(slice, modelIndex) })),
  }));
  return {
    ...first,
    unseen: settings.unseen,
    against,
    comparisons: comparisons.map(({ modelIndices, scaleIndex, pairCount, difference }) => ({
      models: modelIndices.map((index) => models[index].name),
      column: set.scales[scaleIndex].name,
      pairs: pairCount,
      difference: difference?.value ?? null,
      interval: difference?.interval ?? null,
    })),
  };
}

const MODEL_WRITERS = { vec: formatVecLines, vectors: formatProjectorVectors, metadata: formatProjectorMetadata };
/** `vec` is word2vec text. `vectors` and `metadata` are the two TSV files of the Embedding Projector. */
export type ModelExportFormat = keyof typeof MODEL_WRITERS;
const LINES_PER_BLOB = 10_000;

/** Returns the word vectors of a model as a file. In `vec`, a space inside a word becomes an underscore. */
export function serializeModel({ words, vectors }: Embedding, format: ModelExportFormat): Blob {
  const exportedWords = format === 'vec' ? words.map((word) => word.replaceAll(' ', '_')) : words;
  const parts: Blob[] = [];
  const lines: string[] = [];
  for (const line of MODEL_WRITERS[format]({ words: exportedWords, vectors })) {
    if (lines.push(line) === LINES_PER_BLOB) parts.push(new Blob(lines.splice(0)));
  }
  return new Blob([...parts, ...lines]);
}
