import { Random } from '../src/numeric/random';
import { range } from '../src/numeric/statistics';

interface Speech {
  year: number;
  text: string;
}

export interface SyntheticSubstitution {
  old: string;
  new: string;
  /** The years in which the dominant word changes: one, or two if the old word returns. */
  switchYears: number[];
}

const MIN_WORD_COUNT = 100;
/** The upper limit of the logistic curve of the new word's probability. */
const MAX_PROBABILITY = 0.85;
/** The scale of that curve. */
const LOGISTIC_SCALE_YEARS = 6;

function computeNewWordProbability(year: number, [riseYear, fallYear = Infinity]: number[]): number {
  // Shifted so that the probability is 0.5 in the switch year.
  const computeLogistic = (years: number): number =>
    1 / (1 + (2 * MAX_PROBABILITY - 1) * Math.exp(-years / LOGISTIC_SCALE_YEARS));
  return MAX_PROBABILITY * Math.min(computeLogistic(year - riseYear), computeLogistic(fallYear - year));
}

/**
 * Gradually replaces `count` words by pseudowords; every fifth later returns. Each of `count` decoys is a word that is
 * deleted on the same curve while an unrelated word, spelled as a pseudoword, rises in step.
 */
export function injectSubstitutions(
  speeches: Speech[],
  count: number,
  seed: number,
): { speeches: Speech[]; substitutions: SyntheticSubstitution[]; decoys: SyntheticSubstitution[] } {
  const random = new Random(seed);
  const wordPattern = /(?<![\p{L}'’])\p{L}+(?![\p{L}'’])/gu;
  const yearsByForm = new Map<string, number[]>();
  for (const { year, text } of speeches) {
    for (const [form] of text.matchAll(wordPattern)) {
      if (!yearsByForm.get(form)?.push(year)) yearsByForm.set(form, [year]);
    }
  }
  const eligibleForms = [...yearsByForm].filter(
    ([form, years]) => years.length >= MIN_WORD_COUNT && /^[a-z]{4,}$/.test(form),
  );
  const pool = random.shuffle(eligibleForms.map(([form]) => form));
  const createPseudoword = (): string =>
    range(4)
      .map(() => 'bdgkmpvz'[random.nextInt(8)] + 'aiou'[random.nextInt(4)])
      .join('');
  const createSubstitution = (old: string, hasReturn: boolean): SyntheticSubstitution => {
    const years = yearsByForm.get(old)!;
    const quantiles = hasReturn ? [0.25, 0.7] : [0.3 + 0.4 * random.nextFloat()];
    return {
      old,
      new: createPseudoword(),
      switchYears: quantiles.map((quantile) => years[Math.floor(quantile * years.length)]),
    };
  };

  const substitutions = range(count).map((index) => createSubstitution(pool.pop()!, index % 5 === 4));
  const decoys = range(count).map(() => createSubstitution(pool.pop()!, false));
  const rules = new Map<string, { switchYears: number[]; before: string; after: string }>();
  for (const { old, new: after, switchYears } of substitutions) rules.set(old, { switchYears, before: old, after });
  for (const { old, new: after, switchYears } of decoys) {
    rules.set(old, { switchYears, before: old, after: '' });
    rules.set(pool.pop()!, { switchYears, before: '', after });
  }
  const rewriteSpeech = ({ year, text }: Speech): Speech => ({
    year,
    text: text.replace(wordPattern, (form) => {
      const rule = rules.get(form.toLowerCase());
      if (!rule) return form;
      const replacement =
        random.nextFloat() < computeNewWordProbability(year, rule.switchYears) ? rule.after : rule.before;
      return form === form.toLowerCase() ? replacement : replacement.charAt(0).toUpperCase() + replacement.slice(1);
    }),
  });
  return { speeches: speeches.map(rewriteSpeech), substitutions, decoys };
}
