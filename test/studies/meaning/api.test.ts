import * as v from 'valibot';
import { expect, test } from 'vitest';
import { formatMessage } from '../../../src/i18n';
import { createKey } from '../../../src/pipeline/artifact';
import { createMemoryStore } from '../../../src/pipeline/store';
import { MeaningApi } from '../../../src/studies/meaning/api';
import { meaningStudy } from '../../../src/studies/meaning/definition';
import { createMeaningState } from '../../../src/studies/meaning/state';
import { createInputFile } from '../../support/files';
import { createZip } from '../../support/import';
import { buildFastTextFile, readFixture, readModel } from '../../support/meaning';
import { readProject } from '../../support/project';

const openFixture = (name) => createInputFile(name, readFixture(name));

test('a stored fastText model keeps its subwords, and deleting it deletes all of its artifacts', async () => {
  const store = createMemoryStore();
  const model = await new MeaningApi({ store }).importModel(openFixture('fasttext.bin'), { maxWords: 1000 });
  const api = new MeaningApi({ store });
  const set = await api.importPairSet(openFixture('pairs.tsv'));
  const report = await api.evaluateModels(set.key, [model]);
  expect(report.overall.results[0]).toMatchObject({ coveredCount: 60, composedCount: 3 });
  expect((await api.findNeighbours(model, ['öğretmenler'], [], 1)).composedWords).toEqual(['öğretmenler']);
  await api.deleteEntry(model.key);
  expect(await store.keys()).toEqual([set.key]);
  await expect(api.findNeighbours(model, ['çay'])).rejects.toMatchObject({ code: 'meaning.missingArtifact' });
});

test('evaluateFiles stores nothing, and gives the same report as evaluateModels', async () => {
  const store = createMemoryStore();
  const api = new MeaningApi({ store });
  const modelFiles = ['fasttext.vec', 'fasttext.bin'].map(openFixture);
  const settings = { maxWords: 20, ignoreCase: true, unseen: 'zero', seed: 7 };
  const { report } = await api.evaluateFiles(modelFiles, openFixture('pairs.tsv'), settings);
  expect(await store.keys()).toEqual([]);
  const models = await Promise.all(modelFiles.map((file) => api.importModel(file, settings)));
  const set = await api.importPairSet(openFixture('pairs.tsv'));
  expect(await api.evaluateModels(set.key, models, settings)).toEqual(report);
  expect(models[0].notes).toEqual([{ code: 'meaning.modelFile.partial', params: { maxWords: 20 } }]);
});

test('scores are cached under their format-1 key, so a change of OOV policy loads no model', async () => {
  const store = createMemoryStore();
  const api = new MeaningApi({ store });
  const model = await api.importModel(openFixture('fasttext.bin'));
  const set = await api.importPairSet(openFixture('pairs.tsv'));
  await api.evaluateModels(set.key, [model]);
  expect(await store.keys()).toContain(createKey(`${model.key}/scores`, [set.key, false]));
  await store.delete(model.key);
  const report = await new MeaningApi({ store }).evaluateModels(set.key, [model], { unseen: 'drop' });
  expect(report.overall.results[0].coveredCount).toBe(57);
});

test.each([
  [{ margin: 5 }, { code: 'common.invalidSetting', params: { name: 'margin' } }],
  [{ maxWords: 0 }, { code: 'common.invalidSetting', params: { name: 'maxWords' } }],
  [{ oov: 'drop' }, { code: 'common.unknownSetting', params: { name: 'oov' } }],
  [{ slices: ['subspace:SR'] }, { code: 'meaning.report.unknownSlice', params: { id: 'subspace:SR' } }],
])('evaluateFiles rejects the settings %j', async (settings, error) => {
  const evaluation = new MeaningApi().evaluateFiles([openFixture('fasttext.vec')], openFixture('pairs.tsv'), settings);
  await expect(evaluation).rejects.toMatchObject(error);
});

test('an aborted signal rejects an evaluation with its reason', async () => {
  const signal = AbortSignal.abort(new Error('cancelled'));
  const evaluation = new MeaningApi().evaluateFiles(
    [openFixture('fasttext.vec')],
    openFixture('pairs.tsv'),
    {},
    { signal },
  );
  await expect(evaluation).rejects.toBe(signal.reason);
});

test('a model exports as .vec and as the two files of the Embedding Projector', async () => {
  const api = new MeaningApi();
  const model = await api.importModel(createInputFile('m.txt', 'a 1 0.25\n. . . -2 3\n'), { maxWords: 1000 });
  const [vec, vectors, metadata] = await Promise.all(
    ['vec', 'vectors', 'metadata'].map(async (format) => (await api.exportModel(model, format)).text()),
  );
  expect((await readModel('m.vec', vec)).words).toEqual(['a', '._._.']);
  expect([vectors, metadata]).toEqual(['1.00000\t0.250000\n-2.00000\t3.00000\n', 'a\n. . .\n']);
});

test('answer files are analysed without their questionnaire, and an invalid file gives a coded warning', async () => {
  const api = new MeaningApi();
  const archive = createInputFile('class.zip', await createZip([['p1.json', readFixture('answers-v1.json')]]));
  const { entry, warnings } = await api.importAnswers([openFixture('pairs.tsv'), archive]);
  expect(warnings).toEqual([{ code: 'meaning.documents.invalidAnswers', params: { file: 'pairs.tsv' } }]);
  expect(formatMessage(warnings[0])).toMatch(/pairs.tsv is not an answer file/);
  expect((await api.analyzeAnswers(entry.key)).ratedSet.pairs).toHaveLength(2);
});

test('countCorpusWords stores the counts and not the text', async () => {
  const store = createMemoryStore();
  const api = new MeaningApi({ store });
  const corpus = await api.countCorpusWords([createInputFile('a.txt', 'The cat saw the other cat. The end.')], 'a');
  expect(await api.getCandidates(undefined, corpus.key, 1)).toMatchObject({
    words: ['the', 'cat', 'end', 'other', 'saw'],
    frequencies: [3, 2, 1, 1, 1],
  });
  expect(corpus.notes.map(formatMessage)).toEqual(['Counted in 8 words of text, read as English.']);
  expect(await store.keys()).toEqual([corpus.key]);
});

test.each([3, 500, 20_000])('rare-word groups use the whole vocabulary when maxWords is %i', async (maxWords) => {
  // With 20,000 types, groups 3, 4 and 5 begin at counts of 2, 20 and 200.
  const counts = [200, 199, 20, 19, 2, ...Array(19_995).fill(1)];
  const file = createInputFile('m.bin', buildFastTextFile(counts.map((count, row) => [`w${row}x`, count])));
  const api = new MeaningApi();
  const model = await api.importModel(file, { maxWords });
  const secondWords = ['w0x', 'w1x', 'w2x', 'w3x', 'w4x', 'W19999X', 'absent'];
  const rows = secondWords.map((word, score) => `w0x,${word},${score}`).join('\n');
  const set = await api.importPairSet(createInputFile('p.csv', rows));
  const { bySlice } = await api.evaluateModels(set.key, [model], { ignoreCase: true });
  const groupSizes = bySlice.filter(({ id }) => id.startsWith('rare-in')).map(({ pairCount }) => pairCount);
  expect(groupSizes).toEqual([1, 0, 1, 2, 2, 1]);
});

test('the state schema accepts a new state and a format-1 state, and rejects a malformed one', async () => {
  const { study } = await readProject('test/fixtures/stored/v1/meaning.isogloss');
  const states = [createMeaningState(), study.state, { ...study.state, sets: [null] }, {}];
  expect(states.map((state) => v.is(meaningStudy.stateSchema, state))).toEqual([true, true, false, false]);
});

test('a linked model is copied only when its lender deletes it, and then loads without the lender', async () => {
  const { store: lenderStore } = await readProject('test/fixtures/stored/v1/time.isogloss');
  const repository = {
    listStudies: async () => [{ id: 't', kind: 'time', name: 'Time' }],
    openStore: () => lenderStore,
  };
  const store = createMemoryStore();
  const api = meaningStudy.createApi({ store, repository });
  const [{ name, source }] = await api.listLinkableModels();
  expect(formatMessage(name)).toMatch(/^Time: /);
  const model = await api.linkModel(source, 'linked');
  const state = { ...createMeaningState(), models: [model] };
  const exportSortedLines = async (from) => (await (await from.exportModel(model)).text()).split('\n').sort();

  await meaningStudy.copyBorrowedArtifacts(store, state, { id: 'other', store: lenderStore });
  await meaningStudy.copyBorrowedArtifacts(store, state, { id: 't', store: lenderStore, keys: ['model/other'] });
  expect(await store.keys()).toEqual([]);
  await expect(exportSortedLines(new MeaningApi({ store }))).rejects.toMatchObject({
    code: 'meaning.linkedModel.missing',
    params: { name: 'linked' },
  });

  await meaningStudy.copyBorrowedArtifacts(store, state, { id: 't', store: lenderStore, keys: [source.key] });
  expect(await exportSortedLines(new MeaningApi({ store }))).toEqual(await exportSortedLines(api));
});
