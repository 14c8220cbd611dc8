import { InputError } from '../../core/errors';
import { createMessage } from '../../core/message';
import { reportProgress, type TaskOptions } from '../../core/task';
import { ZipWriter } from '../../io/zip';
import { sum } from '../../numeric/statistics';
import { getArtifactKind, removeTexts, type ArtifactKind, type TextRemovalOptions } from '../artifact';
import type { ReadonlyStore } from '../store';
import { FORMAT_VERSION, type PortableStudy } from '../study';
import { getEntryNames, MANIFEST_NAME, PROJECT_FORMAT } from './format';
import { encodeValue } from './value-codec';

export interface ExportOptions extends TextRemovalOptions {
  /** Whether to include the artifacts that contain text. */
  texts: boolean;
}

const CHUNK_BYTES = 1 << 20;

/** Streams `arrays` as copies of `CHUNK_BYTES`, so that a model is never in memory twice. */
function streamArrays(arrays: Uint8Array[]): { readable: ReadableStream<Uint8Array>; size: number } {
  const chunks = (function* () {
    for (const array of arrays)
      for (let offset = 0; offset < array.length; offset += CHUNK_BYTES)
        yield new Uint8Array(array.subarray(offset, offset + CHUNK_BYTES));
  })();
  const readable = new ReadableStream<Uint8Array>({
    pull(controller) {
      const { done, value } = chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  return { readable, size: sum(arrays.map((array) => array.length)) };
}

/**
 * Writes a study and the artifacts of `store` to `output` as a project file, with one artifact in memory at a time.
 * `artifactKinds` declares which of them contain text. Training checkpoints are left out.
 */
export async function writeProject(
  { kind, name, state }: PortableStudy,
  store: ReadonlyStore,
  artifactKinds: readonly ArtifactKind[],
  { texts, metadataColumns }: ExportOptions,
  output: WritableStream<Uint8Array>,
  task: TaskOptions = {},
): Promise<void> {
  const zip = new ZipWriter(output);
  const addText = (entry: string, text: string): Promise<unknown> =>
    zip.add(entry, streamArrays([new TextEncoder().encode(text)]));

  async function addValue(valueId: 'state' | number, value: unknown, compress = false): Promise<void> {
    const { structure, arrays } = encodeValue(value);
    await addText(getEntryNames(valueId).structure, structure);
    await zip.add(getEntryNames(valueId).arrays, streamArrays(arrays), compress ? {} : { level: 0 });
  }

  await addValue('state', state);
  const source = texts ? store : removeTexts(store, artifactKinds, { metadataColumns });
  const artifacts = (await source.keys()).filter((key) => !key.endsWith('/checkpoint')).sort();
  for (const [index, key] of artifacts.entries()) {
    reportProgress(task, { label: createMessage('storage.project.writing'), fraction: index / artifacts.length });
    const value = await source.get(key);
    if (value === undefined) throw new InputError('storage.project.changed');
    // Texts compress well, and vectors hardly at all.
    await addValue(index, value, getArtifactKind(artifactKinds, key).group === 'texts');
  }
  const manifest = { format: PROJECT_FORMAT, version: FORMAT_VERSION, kind, name, texts, artifacts };
  await addText(MANIFEST_NAME, JSON.stringify(manifest));
  await zip.close();
}
