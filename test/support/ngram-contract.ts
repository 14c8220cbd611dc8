import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trainNgramModel } from '../../src/language-distance/perplexity/ngram/model';
import { Random } from '../../src/numeric/random';
import { range } from '../../src/numeric/statistics';

/** Lines of the symbols 1 to 4, between boundaries. */
export const symbolTextArbitrary = fc
  .array(fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 25 }), { minLength: 1, maxLength: 6 })
  .map((lines) => Uint32Array.from([0, ...lines.flatMap((line) => [...line, 0])]));

function countByBruteForce(symbols, order) {
  const ngramIds = new Map();
  const first = new Int32Array(symbols.length).fill(-1);
  const count = new Uint32Array(symbols.length);
  for (let position = order - 1; position < symbols.length; position++) {
    const ngram = symbols.slice(position - order + 1, position + 1);
    if (ngram.slice(1, -1).includes(0)) continue;
    if (!ngramIds.has(ngram.join())) ngramIds.set(ngram.join(), position);
    count[(first[position] = ngramIds.get(ngram.join()))]++;
  }
  return { first, count };
}

/** The reference: interpolated Witten-Bell smoothing, computed directly from its definition. */
function computeWittenBellSurprisal(training, text, position, order, alphabetSize) {
  let probability = 1 / alphabetSize;
  for (let length = 0; length < order && position - length >= 0; length++) {
    const history = text.slice(position - length, position);
    if (history.slice(1).includes(0)) break;
    const followers = range(training.length)
      .filter(
        (end) => end >= Math.max(1, length) && history.every((symbol, i) => training[end - length + i] === symbol),
      )
      .map((end) => training[end]);
    if (followers.length === 0) break;
    const distinctFollowerCount = new Set(followers).size;
    const count = followers.filter((symbol) => symbol === text[position]).length;
    probability = (count + distinctFollowerCount * probability) / (followers.length + distinctFollowerCount);
  }
  return -Math.log2(probability);
}

/** Defines the tests that the `NgramKernels` of both backends must pass. */
export function defineNgramContractTests(createKernels, numRuns) {
  const orders = fc.integer({ min: 1, max: 10 });

  test('counts are exactly those of brute force', async () => {
    const kernels = await createKernels();
    const property = fc.asyncProperty(symbolTextArbitrary, orders, async (symbols, order) => {
      expect(await kernels.count(symbols, order)).toEqual(range(order).map((n) => countByBruteForce(symbols, n + 1)));
    });
    await fc.assert(property, { numRuns, seed: 1 });
  });

  test('counts stay exact on a long text with a large alphabet', async () => {
    const random = new Random(1);
    const drawSymbol = () =>
      random.nextInt(40) === 0 ? 0 : 1 + random.nextInt(1 + random.nextInt(1 + random.nextInt(200)));
    const symbols = Uint32Array.from([0, ...range(30_000).map(drawSymbol), 0]);
    const counts = await (await createKernels()).count(symbols, 4);
    for (const n of range(4)) {
      const expected = countByBruteForce(symbols, n + 1);
      expect(counts[n].first.join()).toBe(expected.first.join());
      expect(counts[n].count.join()).toBe(expected.count.join());
    }
  });

  test('scores are those of the definition, for any segment offsets', async () => {
    const kernels = await createKernels();
    const property = fc.asyncProperty(
      symbolTextArbitrary,
      symbolTextArbitrary,
      orders,
      fc.nat(),
      async (training, text, order, splitSeed) => {
        const model = await trainNgramModel(kernels, training, {
          order,
          smoothing: 'witten-bell',
          k: 1,
          alphabetSize: 7,
        });
        const offsets = Uint32Array.of(1, 1 + (splitSeed % text.length), text.length);
        const bits = await kernels.score(model, { symbols: text, offsets });
        for (const segment of [0, 1]) {
          let expected = 0;
          for (let position = offsets[segment]; position < offsets[segment + 1]; position++)
            expected += computeWittenBellSurprisal(training, text, position, order, 7);
          expect(bits[segment]).toBeCloseTo(expected, 3);
        }
      },
    );
    await fc.assert(property, { numRuns, seed: 1 });
  });
}
