// Computes a finished study of each kind, and writes their project files and highlights to the directory in argv[2].
import { createWriteStream, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import type { Store } from '../src/pipeline/store';
import { createNodeContext } from '../src/platform/node/context';
import { STUDY_KINDS } from '../src/studies/kinds';
import { exportStudy } from '../src/studies/projects';
import { buildMeaningExample } from './meaning';
import { buildPlaceExample } from './place';
import { buildTimeExample } from './time';

const HIGHLIGHT_COUNT = 5;
const outputDirectory = process.argv[2];

/** Rounds each float in `value` to bfloat16, in place. The error is below the variation between runs, and gzip halves the size. */
function roundFloats(value: unknown): void {
  if (value instanceof Float32Array) {
    const bits = new Uint32Array(value.buffer, value.byteOffset, value.length);
    bits.set(bits.map((word) => (word + 0x8000) & 0xffff0000));
  } else if (value && typeof value === 'object' && !ArrayBuffer.isView(value))
    Object.values(value).forEach(roundFloats);
}

function createRoundingStore(store: Store): Store {
  return {
    ...store,
    async get<Value>(key: string) {
      const value = await store.get<Value>(key);
      roundFloats(value);
      return value;
    },
  };
}

const contexts = { time: createNodeContext(), place: createNodeContext(), meaning: createNodeContext() };
const time = await buildTimeExample(contexts.time);
const examples = {
  time,
  place: await buildPlaceExample(contexts.place),
  meaning: await buildMeaningExample(contexts.meaning, { store: contexts.time.store, result: time.result }),
};

for (const kind of STUDY_KINDS) {
  const { readable, writable } = new CompressionStream('gzip');
  const study = { kind, name: kind, state: examples[kind].state };
  await Promise.all([
    exportStudy(study, createRoundingStore(contexts[kind].store), { texts: true }, writable as WritableStream, {}),
    readable.pipeTo(Writable.toWeb(createWriteStream(`${outputDirectory}/${kind}-example.bin`)) as WritableStream),
  ]);
}
const highlights = STUDY_KINDS.map((kind) => [kind, examples[kind].highlights.slice(0, HIGHLIGHT_COUNT)]);
writeFileSync(`${outputDirectory}/highlights.json`, JSON.stringify(Object.fromEntries(highlights)));
