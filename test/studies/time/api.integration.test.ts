import { beforeAll, describe, expect, test, vi } from 'vitest';
import { CHUNK_ROWS } from '../../../src/embedding/weights';
import { dot, getRow, normalizeVector } from '../../../src/numeric/matrix';
import { Random } from '../../../src/numeric/random';
import { loadModel } from '../../../src/studies/shared/training/stored-model';
import { TimeApi } from '../../../src/studies/time/api';
import { TIME_PRESETS } from '../../../src/studies/time/settings';
import { createAdvancingClock } from '../../support/clock';
import { createTestContext } from '../../support/context';
import { createInputFile } from '../../support/files';
import { applySubstitutions, loadSpeeches, PLANTED_SUBSTITUTIONS, toJsonLines } from '../../support/speeches';

/** Imports `records`. `runStudy(overrides)` runs the study with small models and `changes`. */
async function importRecords(records, changes = {}, context = createTestContext()) {
  const api = new TimeApi(context);
  const { corpusKey, settings: defaults } = await api.importFiles([createInputFile('a.jsonl', toJsonLines(records))]);
  const settings = { ...defaults, periods: { years: 20 }, dim: 40, epochs: 5, ...changes };
  const runStudy = (overrides, task) => api.runStudy(corpusKey, { ...settings, ...overrides }, task);
  return { context, api, corpusKey, settings, runStudy };
}

/** Sums the input rows of the 3- to 6-grams of `<word>`, found by decoding every n-gram that the model stores. */
async function computeNgramSum(store, modelKey, word) {
  const { parents, letters, rowOfNode } = await store.get(`${modelKey}/ngrams`);
  const getNgram = (node) => (node < 0 ? '' : getNgram(parents[node]) + String.fromCodePoint(letters[node]));
  const rows = rowOfNode.filter((_, node) => getNgram(node).length >= 3 && `<${word}>`.includes(getNgram(node)));
  expect(rows.length).toBeGreaterThan(5);
  const readRow = async (row) =>
    getRow(await store.get(`${modelKey}/input/${Math.floor(row / CHUNK_ROWS)}`), row % CHUNK_ROWS);
  const vectors = await Promise.all([...rows].map(readRow));
  return vectors.reduce((total, vector) => total.map((value, column) => value + vector[column]));
}

describe('on real text with planted substitutions', () => {
  const records = applySubstitutions(loadSpeeches());
  let study, api, result;
  beforeAll(async () => {
    study = await importRecords(records);
    api = study.api;
    result = await study.runStudy();
  });

  const rankCandidates = async (word, direction) => (await api.rankCandidates(result.key, [word], direction))[0];

  test('each is discovered and dated', () => {
    for (const { old, new: newWord, years } of PLANTED_SUBSTITUTIONS) {
      const finding = result.findings.find((pair) => pair.old === old && pair.new === newWord);
      expect(finding, old).toMatchObject({ kind: 'replacement', confidence: 1 });
      expect(finding.switches.map((period) => result.periods[period].from)).toEqual(years);
    }
  });

  test('an old word finds its successor, and a new word its predecessor', async () => {
    expect((await rankCandidates(' Government', 'forwards'))[0].word).toBe('zorblat');
    // A true synonym rises in the same years, and the seed decides which of the two ranks first.
    const topWords = (await rankCandidates('treaty', 'forwards')).slice(0, 2).map(({ word }) => word);
    expect(topWords.sort()).toEqual(['convention', 'quimvex']);
    expect((await rankCandidates('zorblat', 'backwards'))[0].word).toBe('government');
    expect(await rankCandidates('__proto__', 'forwards')).toEqual([]);
  });

  test('counts and concordance lines agree with a search of the text', async () => {
    const occurrences = records
      .filter(({ year }) => year < 1860)
      .flatMap(({ text }) => text.match(/(?<![\w'])treaty(?![\w]|'\w)/gi) ?? []);
    expect((await api.getFrequencies(result.key, ['treaty']))[0].byPeriod[0].count).toBe(occurrences.length);
    const lines = await api.findConcordanceLines(result.corpusKey, 'treaty', {
      settings: result.settings,
      period: result.periods[0],
      limit: 10_000,
    });
    expect(occurrences.length).toBeGreaterThan(20);
    expect(lines.map(({ word }) => word).sort()).toEqual(occurrences.sort());
    for (const { year, before, word, after } of lines) {
      expect(records.some((speech) => speech.year === year && speech.text.includes(before + word + after))).toBe(true);
    }
  });

  test('neighbours agree with brute force', async () => {
    const { words, vectors } = await loadModel(study.context.store, result.periods[0].modelKey);
    const getUnitVector = (row) => normalizeVector(getRow(vectors, row));
    const cosines = words
      .map((word, row) => [word, dot(getUnitVector(row), getUnitVector(words.indexOf('treaty')))])
      .sort((a, b) => b[1] - a[1]);
    const neighbours = await api.findNeighbours(result.key, 'treaty');
    expect(neighbours[0].slice(0, 5).map(({ word }) => word)).toEqual(cosines.slice(1, 6).map(([word]) => word));
    // The last period lacks the word, so its vector is composed from subwords.
    const lastModel = await loadModel(study.context.store, result.periods[3].modelKey);
    expect(lastModel.words).not.toContain('treaty');
    expect(neighbours[3]).toHaveLength(200);
    const subwordVector = normalizeVector(
      await computeNgramSum(study.context.store, result.periods[3].modelKey, 'treaty'),
    );
    const expected = lastModel.words
      .map((word, row) => ({ word, cosine: dot(normalizeVector(getRow(lastModel.vectors, row)), subwordVector) }))
      .sort((a, b) => b.cosine - a.cosine);
    expect(neighbours[3].slice(0, 5).map(({ word }) => word)).toEqual(expected.slice(0, 5).map(({ word }) => word));
    neighbours[3].forEach(({ inPeriod }, rank) => expect(inPeriod).toBeCloseTo(expected[rank].cosine, 5));
  });

  test('known pairs and a dictionary score the study', async () => {
    const pairs = createInputFile('pairs.csv', 'government,zorblat\ntreaty,year\nunheard,of\n');
    expect(await api.validateResult(result.key, 'pairs', pairs)).toMatchObject({
      asked: 3,
      covered: 2,
      own: [0.5, 0.5, 0.5],
    });
    const dictionary = createInputFile('words.csv', 'quimvex,A treaty between states\nzorblat,Governments\n');
    const { examples } = await api.validateResult(result.key, 'dictionary', dictionary);
    expect(examples.find(({ word }) => word === 'quimvex').rank).toBe(1);
    // Its first candidate is correct, but the definition has only the plural.
    const plural = examples.find(({ word }) => word === 'zorblat');
    expect(plural.best.word).toBe('government');
    expect(plural.rank).not.toBe(1);
  });

  test('the energy ranking pairs words whose frequencies cross, and reuses the models', async () => {
    const spawn = vi.spyOn(study.context.runtime, 'spawn');
    const thesisResult = await study.runStudy({ preset: 'thesis' });
    expect(spawn).not.toHaveBeenCalled();
    expect(thesisResult.findings.length).toBeGreaterThan(10);
    for (const { old, new: newWord, score, switchPeriod } of thesisResult.findings.slice(0, 10)) {
      const [oldSeries, newSeries] = await api.getFrequencies(thesisResult.key, [old, newWord]);
      expect(newSeries.byPeriod[switchPeriod].count).toBeGreaterThan(oldSeries.byPeriod[switchPeriod].count);
      const energies = (await api.computeCosines(thesisResult.key, old, newWord)).map(
        (pair) => 0.75 * pair?.inPeriod + 0.25 * pair?.global,
      );
      expect(energies.some((energy) => Math.abs(energy - score) < 1e-4)).toBe(true);
    }
  });

  test('a cap and a filter change the periods without a new import', async () => {
    const filters = [{ column: 'party', values: ['Whig'] }];
    const [first] = await api.summarizePeriods(study.corpusKey, { ...study.settings, filters, cap: 100 });
    const whigCount = records.filter(({ party, year }) => party === 'Whig' && year < 1860).length;
    expect(whigCount).toBeGreaterThan(0);
    expect(first).toMatchObject({ documents: whigCount, tokens: 100 * whigCount, usable: false });
  });
});

test('with shuffled dates nothing is found', async () => {
  const records = applySubstitutions(loadSpeeches());
  const years = new Random(1).shuffle(records.map(({ year }) => year));
  const { runStudy } = await importRecords(records.map((speech, index) => ({ ...speech, year: years[index] })));
  expect((await runStudy()).findings.filter(({ kind }) => kind === 'replacement')).toEqual([]);
});

describe('on a small corpus', () => {
  const records = loadSpeeches(3000);
  const settings = { ...TIME_PRESETS.classroom, periods: { years: 40 }, dim: 20, epochs: 3 };

  test('an interrupted run resumes from its last checkpoint, and gives the same model', async () => {
    const uninterrupted = await importRecords(records, settings);
    const { globalKey } = await uninterrupted.runStudy();

    const interrupted = await importRecords(records, settings);
    const { store } = interrupted.context;
    const put = store.put;
    const savedEpochs = [];
    const clock = vi.spyOn(Date, 'now').mockImplementation(createAdvancingClock());
    store.put = async (key, value) => {
      if (key === `${globalKey}/checkpoint` && savedEpochs.push(value.epochs) === 2) throw new Error('closed');
      return put(key, value);
    };
    await expect(interrupted.runStudy()).rejects.toThrow('closed');
    await interrupted.runStudy();
    clock.mockRestore();
    expect(savedEpochs).toEqual([1, 2, 2, 3]);
    expect(await loadModel(store, globalKey)).toEqual(await loadModel(uninterrupted.context.store, globalKey));
    expect((await store.keys()).filter((key) => /checkpoint|spare/.test(key))).toEqual([]);
  });

  test('training falls back to the CPU if the GPU fails', async () => {
    const context = createTestContext();
    context.runtime.findGpu = async () => 'hardware';
    vi.spyOn(console, 'warn').mockImplementationOnce(() => {});
    const { runStudy } = await importRecords(records, { ...settings, repeatable: false, backend: 'webgpu' }, context);
    expect((await runStudy()).backend).toBe('wasm');
  });

  test('an aborted run rejects with the reason, and can be repeated', async () => {
    const { context, runStudy } = await importRecords(records, settings);
    const controller = new AbortController();
    const onProgress = ({ label }) => label.code === 'time.progress.aligning' && controller.abort(new Error('aborted'));
    await expect(runStudy({}, { signal: controller.signal, onProgress })).rejects.toThrow('aborted');
    expect((await context.store.keys()).filter((key) => key.startsWith('result/'))).toEqual([]);
    expect((await runStudy()).periods).toHaveLength(2);
  });

  test('the error for an unusable corpus names the cause', async () => {
    await expect((await importRecords(records.map(({ text }) => ({ text })))).runStudy()).rejects.toThrow(
      'No document has a date',
    );
    await expect((await importRecords(records.slice(0, 10))).runStudy()).rejects.toThrow('two periods or more');
    await expect((await importRecords(loadSpeeches(100))).runStudy()).rejects.toThrow('too small');
    const periods = {
      ranges: [
        { from: 1840, to: 1919 },
        { from: 2000, to: 2010 },
      ],
    };
    await expect((await importRecords(records, { periods })).runStudy()).rejects.toThrow('2000-2010 has no documents');
  });
});
