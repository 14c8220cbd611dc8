import { InputError } from '../core/errors';

/** A range of years. Both ends are inclusive. */
export interface Period {
  from: number;
  to: number;
}

/** Consecutive periods of `years` years each, or explicit `ranges`, which may have gaps. */
export type PeriodSpec = { years: number } | { ranges: Period[] };

export function formatPeriod({ from, to }: Period): string {
  return from === to ? `${from}` : `${from}-${to}`;
}

/** Parses a list such as `1908-1925, 1996-2020` into ascending periods. Throws an `InputError` if any overlap. */
export function parsePeriods(text: string): Period[] {
  const parts = text.replace(/\s*\p{Pd}\s*/gu, '-').split(/[\s,;]+/);
  const periods = parts.filter(Boolean).map((part) => {
    const [, from, to = from] = /^(\d{1,4})(?:-(\d{1,4}))?$/.exec(part) ?? [];
    if (!from || Number(from) > Number(to)) throw new InputError('corpus.invalidPeriod', { period: part });
    return { from: Number(from), to: Number(to) };
  });
  periods.sort((a, b) => a.from - b.from);
  const overlapIndex = periods.findIndex((period, index) => index > 0 && period.from <= periods[index - 1].to);
  if (overlapIndex < 0) return periods;
  const [first, second] = periods.slice(overlapIndex - 1).map(formatPeriod);
  throw new InputError('corpus.overlappingPeriods', { first, second });
}

/** The largest fraction of the documents, at each end of the timeline, that can be outliers. */
const MAX_OUTLIER_FRACTION = 0.05;

/**
 * Returns the range of the documents' `years` without outliers such as a mistyped date, or `undefined` if none is dated.
 * The range of the central documents is extended to each further year that is no farther from it than it is long.
 */
export function findMainYearRange(years: (number | null)[]): Period | undefined {
  const sorted = years.filter((year) => year !== null).sort((a, b) => a - b);
  if (sorted.length === 0) return undefined;
  const trimCount = Math.ceil(MAX_OUTLIER_FRACTION * sorted.length);
  let [low, high] = [trimCount, sorted.length - 1 - trimCount];
  // A single central year gives no scale against which to judge a gap.
  if (low >= high || sorted[low] === sorted[high]) return { from: sorted[0], to: sorted.at(-1)! };
  for (;;) {
    const maxGap = sorted[high] - sorted[low];
    if (low > 0 && sorted[low] - sorted[low - 1] <= maxGap) low--;
    else if (high < sorted.length - 1 && sorted[high + 1] - sorted[high] <= maxGap) high++;
    else return { from: sorted[low], to: sorted[high] };
  }
}

/**
 * Returns the periods that `spec` defines for documents with the given `years`. Equal periods start on a multiple of 10
 * or 5 if their length is one, and the last ends with the corpus. Those without documents are omitted.
 */
export function resolvePeriods(spec: PeriodSpec, years: (number | null)[]): Period[] {
  if ('ranges' in spec) return spec.ranges;
  const distinctYears = [...new Set(years)].filter((year) => year !== null).sort((a, b) => a - b);
  const alignment = [10, 5, 1].find((unit) => spec.years % unit === 0)!;
  const origin = distinctYears[0] - (distinctYears[0] % alignment);
  const starts = new Set(distinctYears.map((year) => year - ((year - origin) % spec.years)));
  return [...starts].map((from) => ({ from, to: Math.min(from + spec.years - 1, distinctYears.at(-1)!) }));
}
