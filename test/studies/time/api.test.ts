import { beforeAll, expect, test } from 'vitest';
import { TimeApi } from '../../../src/studies/time/api';
import { createTestContext } from '../../support/context';
import { createInputFile } from '../../support/files';
import { loadSpeeches, toJsonLines } from '../../support/speeches';

const context = createTestContext();
const api = new TimeApi(context);
const records = [...loadSpeeches(3000), { party: 'Whig', text: 'An undated treaty.' }];
let corpusKey;

const countMatches = (isIncluded) =>
  records.filter(isIncluded).flatMap(({ text }) => text.match(/(?<![\w'])treat(y|ies)(?!\w|'\w)/gi) ?? []).length;

beforeAll(async () => {
  ({ corpusKey } = await api.importFiles([createInputFile('a.jsonl', toJsonLines(records))]));
});

test('frequencies by period need no trained model', async () => {
  const series = await api.countFrequencies(corpusKey, ['Treaty', 'treat?es'], { periods: { years: 40 } });
  const counts = [0, 1].map((index) => series[0].byGroup[index].count + series[1].byGroup[index].count);
  expect(counts).toEqual([countMatches(({ year }) => year < 1880), countMatches(({ year }) => year >= 1880)]);
  expect(Math.min(...counts)).toBeGreaterThan(0);
  expect(series[0].byGroup.map(({ label }) => label)).toEqual(['1840-1879', '1880-1919']);
  expect((await context.store.keys()).filter((key) => !/^(corpus|block)\//.test(key))).toEqual([]);
});

test('a concordance needs no trained model, and applies the period and the filters', async () => {
  async function countLines(options) {
    const findLines = (word) => api.findConcordanceLines(corpusKey, word, { limit: 1000, ...options });
    return (await findLines('Treaty')).length + (await findLines('treaties')).length;
  }
  const filters = [{ column: 'party', values: ['Whig'] }];
  expect(await countLines({})).toBe(countMatches(() => true));
  expect(await countLines({ period: { from: 1840, to: 1859 } })).toBe(countMatches(({ year }) => year < 1860));
  expect(await countLines({ settings: { filters } })).toBe(countMatches(({ party }) => party === 'Whig'));
});

test('an unknown key, or a key of the wrong kind, is named in the error', async () => {
  await expect(api.runStudy('corpus/none')).rejects.toThrow('corpusKey “corpus/none”');
  await expect(api.getResult(corpusKey)).rejects.toThrow(`resultKey “${corpusKey}”`);
});
