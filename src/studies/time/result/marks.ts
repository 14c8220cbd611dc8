import { createMessage, type DisplayText, type Message } from '../../../core/message';
import type { SubstitutionPair } from '../../../lexical-change/finding';
import type { Mark } from '../state';

export type MarkChanges = Partial<Omit<Mark, keyof SubstitutionPair>>;

export function isSamePair(a: SubstitutionPair, b: SubstitutionPair): boolean {
  return a.old === b.old && a.new === b.new;
}

export function formatPair(pair: SubstitutionPair): string {
  return `${pair.old} → ${pair.new}`;
}

/** Returns the empty string if there is no `mark` or it has no verdict. */
export function describeVerdict(mark?: Mark): DisplayText {
  return mark?.verdict ? createMessage(`time.review.${mark.verdict}`) : '';
}

/** Returns the mark on exactly `pair`. */
export function findMark(marks: Mark[], pair: SubstitutionPair): Mark | undefined {
  return marks.find((mark) => isSamePair(mark, pair));
}

/** Returns the marks on the inflected `forms` of a finding. Another run may have listed a form as a finding itself. */
export function findInheritedMarks(marks: Mark[], { forms }: { forms: SubstitutionPair[] }): Mark[] {
  return forms.flatMap((form) => findMark(marks, form) ?? []);
}

/** Names the verdict of `mark` together with its pair. */
export function describeInheritedMark(mark: Mark): Message {
  return createMessage(`time.review.inherited.${mark.verdict ?? 'note'}`, { pair: formatPair(mark) });
}

/** Returns `marks` with `changes` applied to the mark on `pair`. A mark with neither a verdict nor a note is removed. */
export function updateMark(marks: Mark[], pair: SubstitutionPair, changes: MarkChanges): Mark[] {
  const existing = findMark(marks, pair);
  const updatedMark = { old: pair.old, new: pair.new, verdict: null, note: '', ...existing, ...changes };
  const updatedMarks = existing ? marks.with(marks.indexOf(existing), updatedMark) : [...marks, updatedMark];
  return updatedMarks.filter(({ verdict, note }) => verdict || note);
}
