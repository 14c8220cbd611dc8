import { expect, test } from 'vitest';
import { listZipEntries } from '../../src/io/zip';
import { writeProject } from '../../src/pipeline/project/write-project';
import { createMemoryStore } from '../../src/pipeline/store';
import { MeaningApi } from '../../src/studies/meaning/api';
import { copyLinkedModels, loadLinkedModel, withLinkedModels } from '../../src/studies/meaning/models/linked-models';
import { createMeaningState } from '../../src/studies/meaning/state';
import { PlaceApi } from '../../src/studies/place/api';
import { createPlaceState } from '../../src/studies/place/state';
import { exportStudy } from '../../src/studies/projects';
import { TimeApi } from '../../src/studies/time/api';
import { timeStudy } from '../../src/studies/time/definition';
import { createTimeState } from '../../src/studies/time/state';
import { createTestContext } from '../support/context';
import { createInputFile } from '../support/files';
import { createZip } from '../support/import';
import { collectText, readProject } from '../support/project';
import { createTopicCorpus } from '../support/topic-corpus';

/** Writes every artifact of `store`, whether or not the state refers to it. */
const writeAllArtifacts = (study, store, ...rest) => writeProject(study, store, timeStudy.artifacts, ...rest);

async function writeBytes(write, study, store, options) {
  const chunks = [];
  await write(study, store, options, new WritableStream({ write: (chunk) => void chunks.push(chunk) }));
  return Buffer.concat(chunks);
}

async function runTimeStudy(csv) {
  const context = createTestContext();
  const study = new TimeApi(context);
  const { corpusKey, settings: defaults } = await study.importFiles([createInputFile('a.csv', csv)]);
  const settings = { ...defaults, dim: 8, epochs: 1 };
  const { key } = await study.runStudy(corpusKey, settings);
  return { store: context.store, state: { corpusKey, settings, resultKey: key, marks: [] } };
}

test('an artifact of an undeclared kind is left out of a file without texts', async () => {
  const store = createMemoryStore();
  for (const key of ['sentences/a', 'result/a']) await store.put(key, 'some words');
  const bytes = await writeBytes(writeAllArtifacts, { kind: 'time', name: 'a', state: createTimeState() }, store, {
    texts: false,
  });
  expect([...(await readProject(bytes)).artifacts.keys()]).toEqual(['result/a']);
});

test('the text and the comparisons of a removed variety are not exported', async () => {
  const context = createTestContext();
  const study = new PlaceApi(context);
  const lines = createTopicCorpus(900).csv.split('\n');
  const sources = [0, 1, 2].map((index) => ({
    name: `v${index}`,
    text: lines.slice(1 + 300 * index, 300 * (index + 1)).join('\n'),
  }));
  const all = { ...createPlaceState(), samples: (await study.addSamples(sources, [])).added };
  const state = { ...all, samples: all.samples.slice(1) };
  await study.compareVarieties(all);
  const comparison = await study.compareVarieties(state);
  const bytes = await writeBytes(exportStudy, { kind: 'place', name: 'a', state }, context.store, { texts: true });
  const { artifacts } = await readProject(bytes);
  expect(sources.map(({ text }) => collectText(artifacts).includes(text))).toEqual([false, true, true]);
  expect([...artifacts.values()].filter((value) => typeof value !== 'string')).toEqual([comparison]);
});

test('a meaning study’s word counts do not reproduce the corpus', async () => {
  const store = createMemoryStore();
  const { key } = await new MeaningApi({ store }).countCorpusWords(
    [createInputFile('a.txt', 'we hid the key under the mat')],
    'a',
  );
  const expected = ['the', 'hid', 'key', 'mat', 'under', 'we'];
  expect((await store.get(key)).words).toEqual(expected);
  await store.put(key, { ...(await store.get(key)), words: ['the', 'we', 'hid', 'key', 'under', 'mat'] });
  const bytes = await writeBytes(exportStudy, { kind: 'meaning', name: 'a', state: createMeaningState() }, store, {
    texts: true,
  });
  expect((await readProject(bytes)).artifacts.get(key)).toMatchObject({
    words: expected,
    counts: Uint32Array.of(2, 1, 1, 1, 1, 1),
  });
});

test('a study that loses an artifact during the export is not written as if it were whole', async () => {
  const { store, state } = await runTimeStudy(createTopicCorpus(1000).csv);
  const shrinking = { ...store, get: async (key) => (key.startsWith('usage/') ? undefined : store.get(key)) };
  const writing = writeBytes(exportStudy, { kind: 'time', name: 'a', state }, shrinking, { texts: true });
  await expect(writing).rejects.toThrow('Save it again');
});

test('a version-1 corpus without texts is never read with the blocks of another corpus', async () => {
  const { csv } = createTopicCorpus(1000);
  const { store, state } = await runTimeStudy(csv);
  const keys = (await store.keys()).filter((key) => !key.startsWith('block/'));
  const current = await writeBytes(
    writeAllArtifacts,
    { kind: 'time', name: 'a', state },
    { ...store, keys: async () => keys },
    { texts: true },
  );
  const entries = [];
  for (const entry of await listZipEntries(createInputFile('a', current))) {
    const bytes = Buffer.from(await new Response(entry.stream()).arrayBuffer());
    const name = entry.name.slice('a/'.length);
    entries.push([name, name === 'project.json' ? JSON.stringify({ ...JSON.parse(bytes), version: 1 }) : bytes]);
  }
  const study = new TimeApi({ ...createTestContext(), store: (await readProject(await createZip(entries))).store });
  // Other years give another corpus with the same blocks.
  await study.importFiles([createInputFile('b.csv', csv.replaceAll('1950', '1960'))]);
  await expect(study.findConcordanceLines(state.corpusKey, 'a*')).rejects.toThrow('without its texts');
});

test('a version-1 study is ranked again from its stored models and alignments', async () => {
  const { study, store, artifacts } = await readProject('test/fixtures/stored/v1/time.isogloss');
  const { corpusKey, settings, resultKey } = study.state;
  const changed = { ...settings, energy: { ...settings.energy, alpha: 0.3 } };
  const result = await new TimeApi({ ...createTestContext(), store }).runStudy(corpusKey, changed);
  expect((await store.keys()).filter((key) => !artifacts.has(key))).toEqual([result.key]);
  expect(result.findings).toEqual(artifacts.get(resultKey).findings);
});

test('a meaning study’s copy of a model is not replaced by a later training under the same key', async () => {
  const { store: lender, state } = await runTimeStudy(createTopicCorpus(1000).csv);
  const source = { studyId: 'a', key: (await lender.get(state.resultKey)).globalKey };
  const [store, meaningState] = [createMemoryStore(), { models: [{ key: 'model/entry', source }] }];
  const original = await lender.get(`${source.key}/vectors/0`);
  await copyLinkedModels(store, meaningState, { id: 'a', store: lender });
  await lender.put(`${source.key}/vectors/0`, { ...original, values: original.values.map((value) => -value) });

  const exported = await withLinkedModels(store, meaningState, { openStore: () => lender });
  expect((await loadLinkedModel(exported, meaningState.models[0])).vectors).toEqual(original);
  await copyLinkedModels(store, meaningState, { id: 'a', store: lender });
  expect((await loadLinkedModel(store, meaningState.models[0])).vectors).toEqual(original);
});
