// The tables and the JSON that leave a time study. `i18n/reports/time.ts` composes its methods paragraph.
import { createMessage, type DisplayText, type Message, type MessageCode } from '../../core/message';
import type { Cell, Column, Table } from '../../io/table';
import type { Finding } from '../../lexical-change/finding';
import type { Candidate } from '../../lexical-change/ranking/candidate-ranker';
import { ACCURACY_CUTOFFS } from '../../lexical-change/validation/accuracy';
import type { Validation } from '../../lexical-change/validation/validate';
import {
  describeInheritedMark,
  describeVerdict,
  findInheritedMarks,
  findMark,
  formatPair,
  isSamePair,
} from './result/marks';
import type { ResultPeriod, TimeResult, ValidationSource } from './result/result';
import type { PeriodSummary } from './run/periods';
import type { Mark } from './state';
import { joinWithSemicolons } from './warnings';

const MAX_DEFINITION_LENGTH = 120;

/** A word as the user entered it, and its candidates in descending order of score. */
export type CandidateList = [word: string, candidates: Candidate[]];

function createColumn(code: MessageCode, decimals?: number): Column<DisplayText> {
  return decimals === undefined ? { label: { code } } : { label: { code }, decimals };
}

export function createPeriodsTable(periods: PeriodSummary[]): Table<DisplayText> {
  return {
    columns: [
      createColumn('time.period'),
      createColumn('corpus.documents', 0),
      createColumn('corpus.tokens', 0),
      createColumn('time.meanLength', 2),
    ],
    rows: periods.map(({ label, documents, tokens, meanLength }) => [label, documents, tokens, meanLength]),
  };
}

/** Returns one row for each of `findings`, which belong to `result`. */
export function createFindingsTable({ periods, settings }: TimeResult, findings: Finding[]): Table<DisplayText> {
  const isThesis = settings.preset === 'thesis';
  return {
    columns: [
      createColumn('time.findings.old'),
      createColumn('time.findings.new'),
      createColumn(isThesis ? 'time.energy' : 'time.findings.score', 2),
      createColumn('time.findings.switch'),
      isThesis ? createColumn('time.findings.onlyCandidate') : createColumn('time.findings.confidence', 2),
    ],
    rows: findings.map((finding) => [
      finding.old,
      finding.new,
      finding.score,
      finding.switches.map((periodIndex) => periods[periodIndex].label).join(', '),
      finding.confidence ?? (finding.onlyCandidate ? createMessage('time.yes') : ''),
    ]),
  };
}

/** Returns the verdict on `finding` itself, or else the marks on its forms, each with its pair. */
function describeFindingVerdict(marks: Mark[], finding: Finding): DisplayText {
  return (
    describeVerdict(findMark(marks, finding)) ||
    joinWithSemicolons(findInheritedMarks(marks, finding).map(describeInheritedMark))
  );
}

/** Returns `createFindingsTable` with a column of the user's verdicts. */
export function createReviewTable(result: TimeResult, findings: Finding[], marks: Mark[]): Table<DisplayText> {
  const { columns, rows } = createFindingsTable(result, findings);
  return {
    columns: [...columns, createColumn('time.review.verdict')],
    rows: rows.map((row, index) => [...row, describeFindingVerdict(marks, findings[index])]),
  };
}

/** Names the kind of the finding that has the pair of `mark`, or the finding that has the pair as a form. */
function describeMarkLocation(findings: Finding[], mark: Mark): Message {
  const finding = findings.find((pair) => isSamePair(pair, mark));
  if (finding) return createMessage(`time.kinds.${finding.kind}`);
  const parent = findings.find(({ forms }) => forms.some((form) => isSamePair(form, mark)));
  if (!parent) return createMessage('time.review.notFound');
  return createMessage('time.review.formOf', { pair: formatPair(parent) });
}

/** Returns one row for each of `marks`, in their order. */
export function createMarksTable({ findings }: TimeResult, marks: Mark[]): Table<DisplayText> {
  const names = ['findings.old', 'findings.new', 'review.verdict', 'review.note', 'review.location'] as const;
  return {
    columns: names.map((name) => createColumn(`time.${name}`)),
    rows: marks.map((mark) => [
      mark.old,
      mark.new,
      describeVerdict(mark),
      mark.note,
      describeMarkLocation(findings, mark),
    ]),
  };
}

/**
 * Returns every finding with all of its fields, and then every marked pair that is not a finding. `outdatedReason` adds
 * a column that repeats it in each row.
 */
export function createExportTable(
  result: TimeResult,
  marks: Mark[] = [],
  outdatedReason?: DisplayText,
): Table<DisplayText> {
  const { findings, periods } = result;
  const { columns, rows } = createReviewTable(result, findings, marks);
  const detailNames = ['review.note', 'findings.kind', 'findings.interval', 'findings.forms'] as const;
  const findingRows = findings.map((finding, index) => [
    ...rows[index],
    findMark(marks, finding)?.note ?? '',
    createMessage(`time.kinds.${finding.kind}`),
    finding.interval?.map((periodIndex) => periods[periodIndex].label).join(' … ') ?? '',
    finding.forms.map(formatPair).join('; '),
  ]);
  const markRows = marks
    .filter((mark) => !findings.some((finding) => isSamePair(finding, mark)))
    .map((mark) => [mark.old, mark.new, null, '', null, describeVerdict(mark), mark.note, '', '', '']);
  const statusCells = outdatedReason ? [outdatedReason] : [];
  return {
    columns: [
      ...columns,
      ...detailNames.map((name) => createColumn(`time.${name}`)),
      ...statusCells.map(() => createColumn('time.outdated.column')),
    ],
    rows: [...findingRows, ...markRows].map((row) => [...row, ...statusCells]),
  };
}

export function createSuccessorsTable(candidateLists: CandidateList[]): Table<DisplayText> {
  return {
    columns: [createColumn('corpus.word'), createColumn('time.word.successors')],
    rows: candidateLists.map(([word, candidates]) => [
      word,
      candidates.map((candidate) => candidate.word).join(' ') || createMessage('time.word.noCandidates'),
    ]),
  };
}

export function createAlignmentTable({ periods }: TimeResult): Table<DisplayText> {
  return {
    columns: [
      createColumn('time.period'),
      createColumn('time.spaces.testedWords', 0),
      createColumn('time.spaces.selfMatches', 0),
      createColumn('time.spaces.outcome'),
    ],
    rows: periods.map(({ label, quality: { tested, onThemselves, failed } }) => [
      label,
      tested,
      onThemselves,
      createMessage(failed ? 'time.spaces.failed' : 'time.spaces.succeeded'),
    ]),
  };
}

/** Returns the accuracy of each ranking at `ACCURACY_CUTOFFS`, in percent. */
export function createAccuracyTable({ analysisKey, settings }: TimeResult, validation: Validation): Table<DisplayText> {
  const createRow = (ranking: Message, fractions: number[]): Cell<DisplayText>[] => [
    ranking,
    ...fractions.map((fraction) => 100 * fraction),
  ];
  return {
    columns: [
      createColumn('time.validate.ranking'),
      ...ACCURACY_CUTOFFS.map((cutoff) => ({ label: createMessage('time.validate.topK', { cutoff }), decimals: 1 })),
    ],
    rows: [
      ...(analysisKey ? [createRow(createMessage('time.run.presets.default'), validation.own)] : []),
      createRow(createMessage('time.validate.energy', { ...settings.energy }), validation.energy),
    ],
  };
}

/** Returns each query word of a validation with its expected answer, its top candidate and the rank of the answer. */
export function createExamplesTable(
  { analysisKey }: TimeResult,
  { examples }: Validation,
  source: ValidationSource,
): Table<DisplayText> {
  return {
    columns: [
      createColumn('corpus.word'),
      createColumn(`time.validate.${source}.expected`),
      createColumn('time.validate.topCandidate'),
      createColumn(analysisKey ? 'time.findings.score' : 'time.energy', 2),
      createColumn('time.validate.rank', 0),
    ],
    rows: examples.map(({ word, expected, best, rank }) => [
      word,
      expected.length > MAX_DEFINITION_LENGTH ? `${expected.slice(0, MAX_DEFINITION_LENGTH)}…` : expected,
      best?.word ?? null,
      best?.score ?? null,
      rank,
    ]),
  };
}

/** A finding whose periods are given by label. */
type FindingJson = Omit<Finding, 'switchPeriod' | 'switches' | 'interval'> & {
  switchPeriod: string;
  switches: string[];
  interval?: string[];
};

/** The output of `isogloss time --json`. The field names are documented, and must not change. */
export interface TimeResultJson extends Pick<TimeResult, 'undated' | 'backend' | 'control'> {
  periods: (Pick<ResultPeriod, 'label' | 'tokens' | 'documents' | 'meanLength'> & {
    alignment: ResultPeriod['quality'];
  })[];
  leftOut: Pick<PeriodSummary, 'label' | 'tokens'>[];
  substitutions: FindingJson[];
  respellings: FindingJson[];
  falseLeads: FindingJson[];
  candidates: Record<string, Candidate[]>;
}

export function toTimeResultJson(result: TimeResult, candidateLists: CandidateList[] = []): TimeResultJson {
  const { periods, leftOut, undated, backend, control } = result;
  const getLabel = (periodIndex: number): string => periods[periodIndex].label;
  const findings = result.findings.map((finding) => ({
    ...finding,
    switchPeriod: getLabel(finding.switchPeriod),
    switches: finding.switches.map(getLabel),
    interval: finding.interval?.map(getLabel),
  }));
  return {
    periods: periods.map(({ label, tokens, documents, meanLength, quality }) => ({
      label,
      tokens,
      documents,
      meanLength,
      alignment: quality,
    })),
    leftOut: leftOut.map(({ label, tokens }) => ({ label, tokens })),
    undated,
    backend,
    control,
    substitutions: findings.filter(({ kind }) => kind === 'replacement'),
    respellings: findings.filter(({ kind }) => kind === 'respelling'),
    falseLeads: findings.filter(({ kind }) => kind !== 'replacement' && kind !== 'respelling'),
    candidates: Object.fromEntries(candidateLists),
  };
}
