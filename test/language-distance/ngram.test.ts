import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UNIFORM_BLOCK_WEIGHTS } from '../../src/language-distance/blocks';
import { createWeightedPerplexity } from '../../src/language-distance/perplexity/measure';
import { computeSegmentSurprisals, cpuNgramKernels } from '../../src/language-distance/perplexity/ngram/cpu';
import { trainNgramModel } from '../../src/language-distance/perplexity/ngram/model';
import { SMOOTHINGS } from '../../src/language-distance/perplexity/ngram/smoothing';
import { trainAndScoreNgramModel } from '../../src/language-distance/perplexity/ngram/train-and-score';
import {
  createHeldOutSplit,
  createWholeTextSplit,
  selectHeldOutPassages,
} from '../../src/language-distance/perplexity/split';
import { transcribeText } from '../../src/language-distance/transcription/transcript';
import { range, sum } from '../../src/numeric/statistics';
import { defineNgramContractTests, symbolTextArbitrary } from '../support/ngram-contract';
import { readDeclaration } from '../support/varieties';

describe('on the CPU', () => defineNgramContractTests(async () => cpuNgramKernels, 100));

function computeProbability(model, history, symbol) {
  const symbols = Uint32Array.from([0, ...history, symbol]);
  return 2 ** -computeSegmentSurprisals(model, symbols, [1, symbols.length - 1, symbols.length])[1];
}

function expectDistribution(model, history, alphabetSize) {
  const probabilities = range(alphabetSize).map((symbol) => computeProbability(model, history, symbol));
  expect(sum(probabilities)).toBeCloseTo(1, 5);
  expect(Math.min(...probabilities)).toBeGreaterThan(0);
}

describe.each(SMOOTHINGS)('%s sums to one', (smoothing) => {
  test('for any history, seen or not', async () => {
    const histories = fc.array(fc.integer({ min: 0, max: 5 }), { maxLength: 12 });
    const orders = fc.integer({ min: 1, max: 10 });
    await fc.assert(
      fc.asyncProperty(
        symbolTextArbitrary,
        orders,
        histories,
        fc.nat(),
        async (training, order, history, lengthSeed) => {
          const model = await trainNgramModel(cpuNgramKernels, training, { order, smoothing, k: 0.3, alphabetSize: 6 });
          expectDistribution(model, history, 6);
          expectDistribution(model, training.slice(1, 1 + (lengthSeed % training.length)), 6);
        },
      ),
    );
  });

  test('on real text, where discounts are estimated', async () => {
    const { training, symbolTable } = createWholeTextSplit([transcribeText(readDeclaration('tur'), 'iso9')]);
    const model = await trainNgramModel(cpuNgramKernels, training[0], {
      order: 6,
      smoothing,
      k: 1,
      alphabetSize: symbolTable.size,
    });
    for (const end of range(60)) expectDistribution(model, training[0].slice(1, 1 + 7 * end), symbolTable.size);
  });
});

describe('a bigram model of the line "abab", over the alphabet end, a, b', () => {
  const [END, A, B] = [0, 1, 2];
  // P(a | start), P(b | a) and P(end | b): the whole of the line "ab".
  test.each([
    // Unigrams (2 + 3/3) / 8 for a and b, and (1 + 3/3) / 8 for the end.
    ['witten-bell', [(1 + 3 / 8) / 2, (2 + 3 / 8) / 3, (1 + 2 * (2 / 8)) / 4]],
    // Predecessors: a has 2, b and the end 1. Discounts 0.5 and 1 free half, so unigrams are 5/12, 7/24, 7/24.
    ['kneser-ney', [0.5 + 0.5 * (5 / 12), 0.5 + 0.5 * (7 / 24), 0.25 + 0.5 * (7 / 24)]],
    // Three bigrams once and one twice, so 1 becomes 2/3. Other counts lose 0.5, and unigrams are 0.4, 0.4, 0.2.
    ['good-turing', [2 / 3 + (1 / 3) * 0.4, 0.75 + 0.25 * 0.4, 1 / 3 + (1 / 3) * 0.2]],
    ['add-k', [2 / 4, 3 / 5, 2 / 5]],
  ])('by %s matches the worked example', async (smoothing, expected) => {
    const spec = { order: 2, smoothing, k: 1, alphabetSize: 3 };
    const line = { symbols: Uint32Array.of(END, A, B, END), offsets: Uint32Array.of(1, 2, 3, 4) };
    const split = { test: line, segmentVarieties: [0, 0, 0] };
    const bits = await trainAndScoreNgramModel(Uint32Array.of(END, A, B, A, B, END), line, spec);
    expected.forEach((value, position) => expect(2 ** -bits[position]).toBeCloseTo(value, 6));
    const perplexity = (expected[0] * expected[1] * expected[2]) ** (-1 / 3);
    expect(createWeightedPerplexity(split, [bits])(UNIFORM_BLOCK_WEIGHTS)[0][0]).toBeCloseTo(perplexity, 5);
  });
});

test('Witten-Bell agrees with IRSTLM 6.00 to within a per cent', async () => {
  const readAsciiLetters = (code) =>
    readDeclaration(code)
      .toLowerCase()
      .replace(/[^a-z \n]/g, '');
  const split = createWholeTextSplit(['eng', 'sco'].map((code) => transcribeText(readAsciiLetters(code), 'iso9')));
  const spec = { order: 5, smoothing: 'witten-bell', k: 1, alphabetSize: split.symbolTable.size };
  const bits = await Promise.all(split.training.map((text) => trainAndScoreNgramModel(text, split.test, spec)));
  const [english, scots] = createWeightedPerplexity(split, bits)(UNIFORM_BLOCK_WEIGHTS);
  // From `tlm -n=5 -lm=wb -ps=no` and `compile-lm --eval` on the same characters.
  expect(english[0] / 1.86).toBeCloseTo(1, 2);
  expect(scots[0] / 7.31).toBeCloseTo(1, 2);
});

test('held-out models are trained on equally long texts that exclude their test passages', () => {
  const transcripts = [readDeclaration('tur'), readDeclaration('kaz').slice(0, 2500)].map((text) =>
    transcribeText(text, 'sounds'),
  );
  const { training, test: segments, segmentVarieties } = createHeldOutSplit(transcripts);
  expect(training[0].length).toBe(training[1].length);
  expect(new Set(segmentVarieties)).toEqual(new Set([0, 1]));
  segmentVarieties.forEach((variety, segment) => {
    const passage = segments.symbols.slice(segments.offsets[segment], segments.offsets[segment + 1]).join();
    expect(training[variety].join()).not.toContain(passage);
  });
  const { training: trainingPassages, heldOut } = selectHeldOutPassages(transcripts[0]);
  expect(heldOut.length / (trainingPassages.length + heldOut.length)).toBeCloseTo(0.2, 1);
});
