import { beforeAll, expect, test } from 'vitest';
import { version } from '../../../package.json';
import { formatMessage } from '../../../src/i18n';
import { formatTimeMethods } from '../../../src/i18n/reports/time';
import { TimeApi } from '../../../src/studies/time/api';
import { createDefaultSettings, TIME_PRESETS } from '../../../src/studies/time/settings';
import { describeOutdatedResult, listResultWarnings } from '../../../src/studies/time/warnings';
import { createTestContext } from '../../support/context';
import { createInputFile } from '../../support/files';
import { loadSpeeches, toJsonLines } from '../../support/speeches';

let defaultResult, thesisResult;

/** Returns `result` with the alignment of exactly the periods in `failedIndices` failed. */
const setFailedPeriods = (result, ...failedIndices) => ({
  ...result,
  periods: result.periods.map((period, index) => ({ ...period, quality: { failed: failedIndices.includes(index) } })),
});

beforeAll(async () => {
  const api = new TimeApi(createTestContext());
  const records = [
    ...loadSpeeches(3000),
    { text: 'No date.' },
    { text: 'Nor here.' },
    { year: 1990, text: 'Too short.' },
  ];
  const { corpusKey, settings } = await api.importFiles([createInputFile('a.jsonl', toJsonLines(records))]);
  const smallSettings = { periods: { years: 40 }, dim: 12, epochs: 5, maxSteps: 4 };
  defaultResult = await api.runStudy(corpusKey, { ...settings, ...smallSettings });
  thesisResult = await api.runStudy(corpusKey, { ...settings, ...TIME_PRESETS.thesis, ...smallSettings });
});

test('the methods paragraph names the version that computed the result, and what was left out', () => {
  const text = formatTimeMethods(defaultResult);
  expect(text).toContain(`We used Isogloss ${version} on`);
  expect(text).toContain('2 documents without a date were left out.');
  expect(text).toContain('too little text and were left out: 1960-1990.');
  expect(formatTimeMethods({ ...defaultResult, version: '7.8.9' })).toContain('Isogloss 7.8.9 on');
  expect(formatTimeMethods({ ...defaultResult, version: undefined })).toContain('Isogloss 0.1.0 on');
});

test('the methods paragraph says that each period was mapped only if none failed', () => {
  expect(formatTimeMethods(setFailedPeriods(defaultResult))).toContain('Each period was mapped');
  const text = formatTimeMethods(setFailedPeriods(defaultResult, 1));
  expect(text).not.toContain('Each period was mapped');
  expect(text).toMatch(/failed for 1880-1919,.* not used in the ranking/);
});

test('the thesis’s ranking does not claim to omit the periods whose alignment failed', () => {
  const failed = setFailedPeriods(thesisResult, 0);
  for (const text of [formatTimeMethods(failed), listResultWarnings(failed).map(formatMessage).join(' ')]) {
    expect(text).toMatch(/failed for 1840-1879,.* ranked like the other/);
    expect(text).not.toContain('not used in the ranking');
  }
});

test('a thesis run takes the published cap, and names exactly the settings in which it differs', () => {
  expect(formatTimeMethods(thesisResult)).toContain('At most 10,000 words were taken');
  const expected =
    'Differences from the settings of Almahdi (2020): Periods = 40 years instead of 5 years; Dimensions = 12 instead of 200; ' +
    'Discriminator width = 128 instead of 2,048; Most adversarial steps = 4 instead of 20,000.';
  expect(formatTimeMethods(thesisResult)).toContain(expected);
  expect(listResultWarnings(thesisResult).map(formatMessage)).toContain(expected);
  const published = {
    ...thesisResult,
    width: 2048,
    settings: { ...thesisResult.settings, ...TIME_PRESETS.thesis, maxSteps: null },
  };
  for (const result of [published, defaultResult]) expect(formatTimeMethods(result)).not.toContain('Differences');
});

const defaults = createDefaultSettings({ documentYears: [1900, 1979], documentStarts: [0, 1], detectedLanguage: 'en' });
const thesis = { ...defaults, ...TIME_PRESETS.thesis };
const energy = { alpha: 0.5, theta: 0.4, k: 10 };
const describeChange = (settings, change, corpusKey = 'a') => {
  const state = { corpusKey, settings: { ...settings, ...change } };
  const reason = describeOutdatedResult(state, { corpusKey: 'a', settings });
  return reason && formatMessage(reason);
};

test('a result is out of date after any change that would alter its findings', () => {
  expect(describeChange(defaults, {}, 'b')).toContain('corpus');
  expect(describeChange(defaults, { periods: { years: 3 } })).toContain('periods');
  for (const change of [{ seed: 2 }, { cap: 9 }, { filters: [{ column: 'a', values: ['b'] }] }, TIME_PRESETS.classroom])
    expect(describeChange(defaults, change)).toContain('settings');
  expect(describeChange(thesis, { energy })).toContain('settings');
});

test('a result stays current if the run would not use the changed setting', () => {
  expect(describeChange(defaults, structuredClone(defaults))).toBeUndefined();
  expect(describeChange(defaults, { energy, width: 64 })).toBeUndefined();
});
