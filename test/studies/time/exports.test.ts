import fc from 'fast-check';
import { expect, test } from 'vitest';
import { translateTable } from '../../../src/i18n/tables';
import {
  createAccuracyTable,
  createExportTable,
  createMarksTable,
  createReviewTable,
} from '../../../src/studies/time/exports';
import { updateMark } from '../../../src/studies/time/result/marks';

const PAIRS = [
  { old: 'aza', new: 'üyelerin' },
  { old: 'azası', new: 'üyeliği' },
  { old: 'azaları', new: 'üyeleri' },
  { old: 'mektep', new: 'okul' },
];
const finding = { ...PAIRS[0], forms: PAIRS.slice(1, 3), kind: 'replacement', score: 1, switches: [1] };
const result = {
  settings: { preset: 'default' },
  periods: [{ label: '1920' }, { label: '1990' }],
  findings: [finding],
};

test('a mark inherited from a form names that form, and the finding’s own verdict takes precedence', () => {
  const marks = updateMark([], PAIRS[1], { verdict: 'rejected', note: 'a suffix' });
  const getVerdict = (currentMarks) =>
    translateTable(createReviewTable(result, [finding], currentMarks)).rows[0].at(-1);
  expect(getVerdict(marks)).toBe('Form azası → üyeliği rejected');
  expect(getVerdict(updateMark(marks, finding, { verdict: 'accepted' }))).toBe('accepted');
});

test('after any edits, every pair has its own last verdict and note, in the list and in the export', () => {
  const change = fc.oneof(
    fc.record({ verdict: fc.constantFrom('accepted', 'rejected', null) }),
    fc.record({ note: fc.constantFrom('', 'first', 'second') }),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(PAIRS.length - 1), change)), (edits) => {
      const marks = edits.reduce((currentMarks, [index, edit]) => updateMark(currentMarks, PAIRS[index], edit), []);
      const expected = PAIRS.map((pair, index) => {
        const { verdict, note } = Object.assign(
          {},
          ...edits.filter(([edited]) => edited === index).map(([, edit]) => edit),
        );
        return [pair.old, pair.new, verdict ?? '', note ?? ''];
      }).filter(([, , verdict, note]) => verdict || note);
      expect(
        translateTable(createMarksTable(result, marks))
          .rows.map((row) => row.slice(0, 4))
          .sort(),
      ).toEqual(expected.sort());
      const exported = translateTable(createExportTable(result, marks)).rows.map((row) => [
        row[0],
        row[1],
        row[5].replace(/.*→.*/, ''),
        row[6],
      ]);
      expect(exported.filter(([, , verdict, note]) => verdict || note).sort()).toEqual(expected);
    }),
  );
});

test('the list of marks names the location of each pair in the result', () => {
  const marks = PAIRS.map((pair) => ({ ...pair, verdict: 'accepted', note: '' }));
  expect(translateTable(createMarksTable(result, marks)).rows.map((row) => row.at(-1))).toEqual([
    'Replacements',
    'Form of aza → üyelerin',
    'Form of aza → üyelerin',
    'Not found',
  ]);
});

test('the marks on several forms are joined with semicolons', () => {
  const marks = [
    { ...PAIRS[1], verdict: 'rejected', note: '' },
    { ...PAIRS[2], verdict: null, note: 'plural' },
  ];
  expect(translateTable(createReviewTable(result, [finding], marks)).rows[0].at(-1)).toBe(
    'Form azası → üyeliği rejected; Note on form azaları → üyeleri',
  );
});

test('the energy row of a validation shows the α, θ and k that it used', () => {
  const settings = { energy: { alpha: 0.5, theta: 0.65, k: 7 } };
  const table = createAccuracyTable({ analysisKey: 'analysis/a', settings }, { own: [1, 1, 1], energy: [0, 0.5, 1] });
  expect(translateTable(table).rows.at(-1)).toEqual(['Energy (α = 0.5, θ = 0.65, k = 7)', 0, 50, 100]);
});
