import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../src/numeric/statistics';
import {
  applyPreset,
  carryOverSettings,
  createDefaultSettings,
  PRESET_NAMES,
  resolveTimeSettings,
} from '../../../src/studies/time/settings';

const createCorpus = (name, documentYears, detectedLanguage, columns = []) => ({
  files: [{ name }],
  documentYears,
  documentStarts: [0, 100_000],
  detectedLanguage,
  metadata: columns.map((column) => ({ name: column })),
});
const corpus = createCorpus('a.csv', [1900, 1979], 'tr', ['party']);
const defaults = createDefaultSettings(corpus);
const RANGES = {
  ranges: [
    { from: 1900, to: 1925 },
    { from: 1950, to: 1979 },
  ],
};

test('typed periods and a typed cap survive any sequence of presets, even with a preset’s own values', () => {
  const typed = fc.record({
    periods: fc.constantFrom(RANGES, { years: 5 }, { years: 7 }),
    cap: fc.constantFrom(500, 10_000),
  });
  fc.assert(
    fc.property(typed, fc.array(fc.constantFrom(...PRESET_NAMES), { minLength: 1 }), (values, presets) => {
      const { settings } = presets.reduce((state, preset) => applyPreset(state, preset, defaults), {
        settings: { ...defaults, ...values },
      });
      expect(settings).toMatchObject({ ...values, preset: presets.at(-1) });
    }),
  );
});

test('the thesis preset sets the published periods and cap, and the default preset resets them', () => {
  const thesis = applyPreset({ settings: defaults }, 'thesis', defaults);
  expect(thesis.settings).toMatchObject({ periods: { years: 5 }, cap: 10_000, dim: 200 });
  expect(applyPreset(thesis, 'default', defaults).settings).toEqual(defaults);
});

test('reading the same file again keeps every typed setting', () => {
  const spelling = { language: 'az', foldMarks: false };
  const settings = { ...defaults, periods: RANGES, dim: 24, spelling, filters: [{ column: 'party', values: ['A'] }] };
  const reread = createCorpus('a.csv', [1910, 1929], 'crh', ['party']);
  expect(carryOverSettings({ settings }, corpus, reread).settings).toEqual(settings);
});

test('another corpus gets its own span and language, and no filter on a column that it lacks', () => {
  const spelling = { language: 'az', foldMarks: false };
  const settings = { ...defaults, dim: 24, spelling, filters: [{ column: 'party', values: ['A'] }] };
  expect(carryOverSettings({ settings }, corpus, createCorpus('b.csv', [2000, 2007], 'en')).settings).toMatchObject({
    periods: { years: 2 },
    spelling: { language: 'en' },
    filters: [],
    dim: 24,
  });
});

const suggestPeriods = (documentYears) =>
  createDefaultSettings({ documentYears, documentStarts: [0, 100_000], detectedLanguage: 'en' }).periods;
const listYears = (first, count) => range(count).map((offset) => first + offset);

test('one document dated 1002 leaves a corpus of 1990-2019 in decades', () => {
  expect(suggestPeriods([1002, ...listYears(1990, 30), null])).toEqual({ years: 10 });
});

test('a distant date on either side never changes the suggested span', () => {
  const outliers = fc.tuple(
    fc.option(fc.integer({ min: 1, max: 1400 })),
    fc.option(fc.integer({ min: 2500, max: 9999 })),
  );
  fc.assert(
    fc.property(
      fc.integer({ min: 1800, max: 1950 }),
      fc.integer({ min: 5, max: 150 }),
      outliers,
      (first, count, outlierYears) => {
        const years = listYears(first, count);
        expect(suggestPeriods([...years, ...outlierYears])).toEqual(suggestPeriods(years));
      },
    ),
  );
});

test('a second era, a sparse early tail and a lone second date all count towards the span', () => {
  expect(suggestPeriods([...listYears(1908, 18), ...listYears(1996, 25)])).toEqual({ years: 30 });
  const recent = range(10).flatMap(() => listYears(1990, 30));
  expect(suggestPeriods([1830, 1900, 1940, 1970, ...recent])).toEqual({ years: 50 });
  expect(suggestPeriods([1900, ...Array(50).fill(2000)])).toEqual({ years: 30 });
});

test('resolveTimeSettings applies the preset and then the other changes, and leaves complete settings unchanged', () => {
  const settings = resolveTimeSettings(corpus, { preset: 'thesis', dim: 24, energy: { k: 3 } });
  expect(settings).toMatchObject({ cap: 10_000, dim: 24, energy: { ...defaults.energy, k: 3 } });
  expect(resolveTimeSettings(corpus, {})).toEqual(defaults);
  for (const preset of PRESET_NAMES)
    expect(resolveTimeSettings(corpus, { ...settings, preset })).toEqual({ ...settings, preset });
});

test.each([
  ['dim', { dim: 2 }],
  ['preset', { preset: 'fast' }],
  ['energy.alpha', { energy: { alpha: 2 } }],
  ['periods', { periods: { years: 0 } }],
  ['periods', { periods: { ranges: RANGES.ranges.toReversed() } }],
  ['dimensions', { dimensions: 50 }],
])('resolveTimeSettings names the invalid setting %s', (name, changes) => {
  expect(() => resolveTimeSettings(corpus, changes)).toThrow(name);
});
