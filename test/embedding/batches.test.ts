import { expect, test } from 'vitest';
import { LINE_BREAK } from '../../src/corpus/token-stream';
import { generateBatches } from '../../src/embedding/batches';
import { Random } from '../../src/numeric/random';
import { range, sum } from '../../src/numeric/statistics';

test.each([1, 7, 512, 8192])(
  'batches of %i contain each retained token once, adjacent only to its neighbours in the text',
  async (size) => {
    const random = new Random(size);
    let words = 0;
    // Word ids are consecutive, and every third is subsampled away. A line break skips three ids.
    const nextToken = () => (random.nextInt(30) === 0 ? ((words += 3), LINE_BREAK) : words++);
    const parts = range(40).map(() => Int32Array.from({ length: random.nextInt(3000) }, nextToken));
    const isKept = (word) => word % 3 > 0;
    const subsampling = {
      indexOfWord: Int32Array.from(range(words)),
      keepThresholds: Uint32Array.from(range(words), (word) => (isKept(word) ? 2 ** 32 - 1 : 0)),
    };
    const batches = [];
    for await (const batch of generateBatches(
      { chunkCount: 40, readChunk: async (part) => parts[part] },
      subsampling,
      size,
      random,
    ))
      batches.push({ ...batch, words: [...batch.words] });

    const text = parts.flatMap((part) => [...part]).filter((word) => word !== LINE_BREAK);
    const trained = batches.flatMap((batch) => batch.words).filter((word) => word !== LINE_BREAK);
    expect(trained.toSorted((a, b) => a - b)).toEqual(text.filter(isKept));
    expect(trained).not.toEqual(text.filter(isKept));
    expect(sum(batches.map(({ tokenCount }) => tokenCount))).toBe(text.length);
    expect(Math.max(...batches.map((batch) => batch.words.length))).toBe(size);
    const falseNeighbours = batches.flatMap(({ words }) =>
      words.filter((word, index) => word >= 0 && words[index - 1] >= 0 && ![1, 2].includes(word - words[index - 1])),
    );
    expect(falseNeighbours).toEqual([]);
  },
);
