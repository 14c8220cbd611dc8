import { expect, test, vi } from 'vitest';
import { KeyedVectors } from '../../src/embedding/keyed-vectors';
import { getRow } from '../../src/numeric/matrix';

const words = ['east', 'northeast', 'north', 'west'];
const vectors = { rows: 4, columns: 2, values: Float32Array.of(2, 0, 3, 3, 0, 1, -1, 0) };
const compose = (word) => (word === 'northwest' ? Float32Array.of(-1, 2) : undefined);
const listWords = (matches) => matches.map(({ word }) => word);

test('neighbours exclude the query, and use subwords out of vocabulary', async () => {
  const model = KeyedVectors.fromEmbedding({ words, vectors, compose });
  const neighbours = await model.findNeighbours(['east', 'unknown', 'northwest'], 2);
  expect(neighbours.map(listWords)).toEqual([['northeast', 'north'], [], ['north', 'west']]);
  expect(neighbours[0][0].cosine).toBeCloseTo(Math.SQRT1_2, 6);
});

test('a model without subwords has no out-of-vocabulary vectors', async () => {
  const model = KeyedVectors.fromEmbedding({ words, vectors });
  expect(await model.computeSimilarity('east', 'northwest')).toBeUndefined();
  expect(await model.computeSimilarity('east', 'west')).toBe(-1);
});

test('a search by vector leaves the query unchanged and checks its length', async () => {
  const model = KeyedVectors.fromEmbedding({ words, vectors });
  const query = Float32Array.of(0, 5);
  expect(listWords(await model.findNearest(query, 1, [model.getRowIndex('north')]))).toEqual(['northeast']);
  expect([...query]).toEqual([0, 5]);
  await expect(model.findNearest(new Float32Array(1), 1)).rejects.toThrow('the model has 2 dimensions');
});

test('only a search reads all vectors, and only once', async () => {
  const readAll = vi.fn(async () => vectors);
  const readRow = async (row) => getRow(vectors, row);
  const model = new KeyedVectors({ words, columns: 2, readRow, readAll, readComposer: async () => compose });
  await model.computeSimilarity('east', 'northwest');
  expect(readAll).not.toHaveBeenCalled();
  await Promise.all(words.map((word) => model.findNeighbours([word], 1)));
  expect(readAll).toHaveBeenCalledOnce();
});
