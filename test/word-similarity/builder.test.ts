import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/numeric/random';
import { range, sum } from '../../src/numeric/statistics';
import { buildCandidateFacets, buildCandidates } from '../../src/word-similarity/builder/candidates';
import {
  buildPairSet,
  computeQuotaProgress,
  DEFAULT_QUOTAS,
  findPartnerSuggestions,
} from '../../src/word-similarity/builder/pairing';
import { allocateByLargestRemainder, computeSliceTargets, fillPool } from '../../src/word-similarity/builder/pool';
import { readWordList } from '../../src/word-similarity/builder/word-list';
import { buildPairFacets } from '../../src/word-similarity/evaluation/pair-facets';
import { checkAccepted, createCorruptionArbitrary } from '../support/corruption';
import { createInputFile } from '../support/files';

const readList = (contents) => readWordList(createInputFile('words.csv', contents));
const LIST = 'Candidates for Turkish;;\nWORD;Frequency;derivations\nışık;56.298;0\nışıkçı;;1\nışık;3;0\n';

test('a list gives its words, frequencies and attributes', async () => {
  expect(await readList(LIST)).toEqual({
    list: {
      words: ['ışık', 'ışıkçı'],
      frequencies: [56_298, null],
      attributes: [{ name: 'derivations', values: ['0', '1'] }],
    },
    duplicateCount: 1,
  });
  expect((await readList('letter\nword\nline\n')).list.words).toEqual(['letter', 'word', 'line']);
  expect((await readList('a\t5\nb\t0\n')).list.frequencies).toEqual([5, 0]);
  await expect(readList('word,count\na,many\n')).rejects.toThrow(/line 2: the frequency “many”/);
  await expect(readList('a,noun\nb,verb\n')).rejects.toThrow(/no header/);
});

test.each([
  'madde 1234\nana dil 3\n',
  'madde\u00a01\u00a0234\nana dil\u00a03\n',
  'madde   1,234\nana dil 3\n',
  'madde: 1 234\r\nana dil: 3\r\n',
  'madde - 1234\nana dil – 3\n',
  'madde (1234)\nana dil=3\n',
  'word count\nmadde 1.234\nana dil 3\n',
  'My list of words\nKelime Sıklık\nmadde 1234\nana dil 3\n',
])('the space-separated list %j gives words and counts', async (contents) => {
  expect((await readList(contents)).list).toEqual({
    words: ['madde', 'ana dil'],
    frequencies: [1234, 3],
    attributes: [],
  });
});

test('other space-separated columns need a header, and an occasional number is part of its word', async () => {
  for (const contents of ['3 madde\n2 dil\n', '1 madde 3\n2 dil 2\n', 'madde 3 N\ndil 2 N\n']) {
    await expect(readList(contents)).rejects.toThrow(/no header/);
  }
  expect((await readList('count word\n3 madde\n')).list).toMatchObject({ words: ['madde'], frequencies: [3] });
  expect((await readList('catch 22\nice cream\ntea\n')).list.words).toEqual(['catch 22', 'ice cream', 'tea']);
});

test('a corrupt list is rejected or has distinct words, each with a value in every column', async () => {
  const checkResult = ({ list: { words, frequencies = words, attributes } }) => {
    expect(words.length).toBeGreaterThan(0);
    expect([...new Set(words.filter(Boolean))]).toEqual(words);
    for (const column of [frequencies, ...attributes.map(({ values }) => values)]) {
      expect(column).toHaveLength(words.length);
    }
  };
  await checkAccepted(createCorruptionArbitrary(new TextEncoder().encode(LIST)), readList, checkResult, {
    minAccepted: 10,
  });
});

test('a corpus provides frequencies by normalised spelling, and also the words if there is no list', () => {
  const corpus = {
    words: ['ışık', 'kağıt', 'a1'],
    counts: Uint32Array.of(9, 4, 1),
    spelling: { language: 'tr', foldMarks: true },
  };
  const list = { words: ['IŞIK', 'kâğıt', 'yok'], attributes: [] };
  expect(buildCandidates(list, corpus, 1)).toMatchObject({ frequencies: [9, 4, 0], rareGroups: [5, 5, 0] });
  expect(buildCandidates(undefined, corpus, 1).words).toEqual(['ışık', 'kağıt']);
});

test('apportioned counts sum to the total, and each is within 1 of its exact quota', () => {
  fc.assert(
    fc.property(fc.nat(1000), fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1 }), (total, weights) => {
      const counts = allocateByLargestRemainder(total, weights);
      expect(sum(counts)).toBe(total);
      counts.forEach((count, index) =>
        expect(Math.abs(count - (total * weights[index]) / sum(weights))).toBeLessThan(1),
      );
    }),
  );
});

test('a pool from skewed candidates keeps its fixed words and meets every target', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = new Random(seed);
      const generateColumn = (getValue) => range(3000).map(() => getValue(random.nextFloat() ** 2));
      const list = {
        words: range(3000).map(String),
        frequencies: generateColumn((fraction) => Math.floor(10 ** (6 * fraction)) - 1),
        attributes: [
          { name: 'derivations', values: generateColumn((fraction) => String(Math.floor(3 * fraction))) },
          { name: 'concreteness', values: generateColumn((fraction) => (1 + 6 * fraction).toFixed(2)) },
        ],
      };
      const facets = buildCandidateFacets(buildCandidates(list, undefined, 3_200_000));
      expect(facets.map(({ slices }) => slices.length)).toEqual([6, 3, 3]);
      const plan = { size: 320, weights: { 'column:derivations:0': 2 }, ignored: [] };
      const pool = new Set(fillPool(3000, facets, plan, [7, 8], seed));
      expect([pool.size, pool.has(7), pool.has(8)]).toEqual([320, true, true]);
      expect(computeSliceTargets(facets[1], plan)).toEqual([160, 80, 80]);
      for (const facet of facets) {
        expect(facet.slices.map(({ members }) => members.filter((word) => pool.has(word)).length)).toEqual(
          computeSliceTargets(facet, plan),
        );
      }
    }),
    { numRuns: 10 },
  );
});

const createDraftPair = (first, second, relation = null, level = 'low') => ({
  words: [first, second],
  relation,
  level,
});

test('suggestions are ordered by level, and exclude existing partners and words in five pairs', () => {
  const rankedWords = range(100).map((rank) => `w${rank}`);
  const pairs = [
    createDraftPair('w0', 'w1'),
    ...range(5).map((index) => createDraftPair('w2', `x${index}`)),
    createDraftPair('w61', 'y'),
  ];
  const { high, medium, low } = findPartnerSuggestions('w0', rankedWords, pairs);
  expect([high[0], medium[0], low[0]]).toEqual(['w3', 'w11', 'w62']);
});

test('draft pairs count towards their quotas, and their attributes become slices', () => {
  const pairs = [createDraftPair('a', 'b', 'synonym', 'high'), createDraftPair('a', 'c')];
  expect(
    computeQuotaProgress(pairs, DEFAULT_QUOTAS)
      .map(({ name, count, target }) => `${name} ${count}/${target}`)
      .join(),
  ).toBe('synonym 1/50,antonym 0/50,hypernym 0/50,meronym 0/50,high 1/200,medium 0/150,low 1/150');
  const list = {
    words: ['a', 'b', 'c'],
    frequencies: [500, 40, 0],
    attributes: [{ name: 'Derivations', values: ['0', '0', '2'] }],
  };
  const slices = buildPairFacets(buildPairSet(pairs, buildCandidates(list, undefined, 3_200_000)), 2, []).flatMap(
    (facet) => facet.slices,
  );
  expect(slices.filter(({ members }) => members.includes(1)).map(({ id }) => id)).toEqual([
    'level:low',
    'unseen:any',
    'rare:0',
    'derivations:2',
  ]);
});

test.each([
  ['a corpus alone', undefined],
  ['a corpus and a list', { words: ['aa'], attributes: [{ name: 'kind', values: ['x'] }] }],
])('a set built from %s has the frequency of every word, sampled or not', (_, list) => {
  const words = range(1500).map((id) =>
    [...id.toString().padStart(4, '0')].map((digit) => 'abcdefghij'[digit]).join(''),
  );
  const corpus = { words, counts: Uint32Array.from(words, (_, id) => 2000 - id), spelling: { language: 'en' } };
  const pairs = words.map((word) => createDraftPair(word.toUpperCase(), 'absent'));
  const candidates = buildCandidates(
    list,
    corpus,
    1,
    pairs.flatMap(({ words }) => words),
  );
  const columns = Object.fromEntries(
    buildPairSet(pairs, candidates).attributes.map(({ name, values }) => [name, values]),
  );
  expect(columns.W1F).toEqual(Array.from(corpus.counts, String));
  expect([...new Set(columns.W2F), ...new Set(columns['W1-RWG'])]).toEqual(['0', '5']);
});
