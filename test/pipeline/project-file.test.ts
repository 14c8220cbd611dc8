import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { readProject } from '../../src/pipeline/project/read-project';
import { writeProject } from '../../src/pipeline/project/write-project';
import { createMemoryStore } from '../../src/pipeline/store';
import { FORMAT_VERSION } from '../../src/pipeline/study';
import { CORPUS_ARTIFACTS } from '../../src/studies/shared/corpus/artifacts';
import { catchInputError, createCorruptionArbitrary } from '../support/corruption';
import { createInputFile } from '../support/files';
import { createZip, importTestCorpus } from '../support/import';

const STUDY = { kind: 'time', name: '<img src=x>', state: { periods: [{ from: 1923, to: 1950 }], cap: Infinity } };
const ARTIFACT_KINDS = [...CORPUS_ARTIFACTS, { name: 'place-text', containsText: true }];
/** Accepts any state, so that these tests cover the file format alone. */
const DEFINITION = { schemaVersion: 1, stateSchema: v.unknown(), migrate: {} };

async function writeBytes(study, store, texts = true) {
  const chunks = [];
  await writeProject(
    study,
    store,
    ARTIFACT_KINDS,
    { texts },
    new WritableStream({ write: (chunk) => void chunks.push(chunk) }),
  );
  return Buffer.concat(chunks);
}

async function createStore(artifacts) {
  const store = createMemoryStore();
  for (const [key, value] of artifacts) await store.put(key, value);
  return store;
}

async function readBytes(bytes, definition = DEFINITION) {
  const { study, copyInto } = await readProject(createInputFile('a.isogloss', bytes), ['time'], async () => definition);
  const store = createMemoryStore();
  await copyInto(store);
  return {
    study,
    artifacts: new Map(await Promise.all((await store.keys()).map(async (key) => [key, await store.get(key)]))),
  };
}

test('any plain value survives a round trip', async () => {
  const value = fc.anything({
    withMap: true,
    withSet: true,
    withTypedArray: true,
    withDate: true,
    stringUnit: 'binary',
  });
  await fc.assert(
    fc.asyncProperty(value, value, async (state, artifact) => {
      const artifacts = new Map([['../a/b', [artifact]]]);
      const study = { ...STUDY, state };
      expect(await readBytes(await writeBytes(study, await createStore(artifacts)))).toEqual({ study, artifacts });
    }),
    { numRuns: 60 },
  );
});

test('odd keys, views into larger buffers and arrays of megabytes survive', async () => {
  const large = Float32Array.from({ length: 700_000 }, (_, index) => Math.sin(index));
  const artifact = {
    words: JSON.parse('{"__proto__":{"a":1},"constructor":2}'),
    odd: new Uint8Array(3),
    view: large.subarray(5, 8),
    large,
  };
  const actual = (await readBytes(await writeBytes(STUDY, await createStore([['model/a', artifact]])))).artifacts.get(
    'model/a',
  );
  expect(Object.entries(actual.words)).toEqual([
    ['__proto__', { a: 1 }],
    ['constructor', 2],
  ]);
  expect(actual.view).toEqual(large.slice(5, 8));
  expect(Buffer.from(actual.large.buffer).equals(Buffer.from(large.buffer))).toBe(true);
});

test('without its texts, neither the text, its tokens nor its order of words is in the file', async () => {
  const store = await createStore([['place-text/a', 'a private text']]);
  const { key } = await importTestCorpus(createInputFile('a.txt', 'this text is my private text'), { store });
  expect((await readBytes(await writeBytes(STUDY, store))).artifacts.size).toBe(4);
  const { artifacts } = await readBytes(await writeBytes(STUDY, store, false));
  expect([...artifacts.keys()]).toEqual([key]);
  expect(artifacts.get(key)).toMatchObject({
    forms: 'is\nmy\nprivate\ntext\nthis\n',
    formCounts: Int32Array.of(1, 1, 1, 2, 1),
  });
});

test('a truncated or corrupted file is rejected, unless its contents are unaffected', async () => {
  const artifacts = new Map([
    ['block/a/text', new TextEncoder().encode('some words')],
    ['model/a', { vectors: Float32Array.of(1, 2, 3) }],
  ]);
  const bytes = await writeBytes(STUDY, await createStore(artifacts));
  let rejectedCount = 0;
  await fc.assert(
    fc.asyncProperty(createCorruptionArbitrary(bytes), async (changed) => {
      const actual = await catchInputError(readBytes(changed));
      if (actual) expect(actual).toEqual({ study: STUDY, artifacts });
      else rejectedCount++;
    }),
    { numRuns: 200 },
  );
  expect(rejectedCount).toBeGreaterThan(100);
});

test('a newer version, and an archive that is no project, are refused as such', async () => {
  const newer = await createZip([['project.json', `{"format":"isogloss-project","version":${FORMAT_VERSION + 1}}`]]);
  await expect(readBytes(newer)).rejects.toThrow('a.isogloss comes from a newer version');
  await expect(readBytes(await createZip([['a.txt', 'words']]))).rejects.toThrow('not a project file');
});

test('a state that does not match its schema is rejected', async () => {
  const bytes = await writeBytes(STUDY, createMemoryStore());
  const definition = { ...DEFINITION, stateSchema: v.object({ periods: v.string() }) };
  await expect(readBytes(bytes, definition)).rejects.toMatchObject({ code: 'storage.project.damaged' });
});

test('migrations apply to the state and to their artifact kind, and only to older files', async () => {
  const bytes = await writeBytes(
    STUDY,
    await createStore([
      ['result/a', 1],
      ['results/a', 1],
    ]),
  );
  const migrate = {
    state: (_, version) => ({ version }),
    artifacts: { result: (value, _, keys) => value + keys.size },
  };
  expect(await readBytes(bytes, { ...DEFINITION, migrate, schemaVersion: FORMAT_VERSION + 1 })).toEqual({
    study: { ...STUDY, state: { version: FORMAT_VERSION } },
    artifacts: new Map([
      ['result/a', 3],
      ['results/a', 1],
    ]),
  });
  expect((await readBytes(bytes, { ...DEFINITION, migrate, schemaVersion: FORMAT_VERSION })).study).toEqual(STUDY);
});
