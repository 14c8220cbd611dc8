import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMessage } from '../../src/i18n';
import { formatCsv } from '../../src/i18n/tables';
import { buildPairFacets } from '../../src/word-similarity/evaluation/pair-facets';
import { toPairSetTable } from '../../src/word-similarity/pairs/pair-set';
import { readPairSet } from '../../src/word-similarity/pairs/read-pair-set';
import { checkAccepted, createCorruptionArbitrary } from '../support/corruption';
import { createInputFile } from '../support/files';

const parsePairs = (contents, kind = 'rated') => readPairSet(createInputFile('p.csv', contents), kind);

/** Synthetic rows in the format of AnlamVer's file. Its S column is wrong on purpose: slices come from the scores. */
const ANLAMVER_ROWS = [
  'QID;W1;W2;Sim;Rel;S;AVG-C;W1F;W2F;AnyOOV;EstSyn;EstRHigh;W1-RWG;W2-RWG;RWMin;DGMax;IGMax',
  '1;öğrenci;talebe;9,5;9,75;FALSE;6,1;900;40;FALSE;1;1;3;2;2;1;0',
  '2;ışıklı;ışıksız;0,5;8;FALSE;;12;0;TRUE;0;1;1;0;0;1;0',
  '3;çağdaşlaştırmışlar;güneş;0;0,25;TRUE;0;#REF!;5;#REF!;0;0;1;1;1;2;2',
  '4;düşünce;görüş;5;5;FALSE;1,5;0;0;TRUE;1;1;0;0;0;1;0',
].join('\r\n');
const WINDOWS_1254 = { ğ: 0xf0, ı: 0xfd, ş: 0xfe };
const anlamVerBytes = Uint8Array.from(ANLAMVER_ROWS, (letter) => WINDOWS_1254[letter] ?? letter.charCodeAt(0));

test('the headings of the Turkish interface are recognised, in any order', async () => {
  const { set } = await parsePairs(
    'İkinci sözcük;İlk sözcük;Benzerlik;İlişkililik\nkahve;çay;6,5;9\ndeniz;okul;0;1\nköpek;kedi;5;8',
  );
  expect(set.pairs[0]).toEqual(['çay', 'kahve']);
  expect(set.scales.map(({ rating }) => rating)).toEqual(['similarity', 'relatedness']);
});

test('a file in AnlamVer’s format and encoding gives its words, both ratings and every slice', async () => {
  const { set, warnings } = await parsePairs(anlamVerBytes);
  expect(set.pairs[1]).toEqual(['ışıklı', 'ışıksız']);
  expect(set.scales).toEqual([
    { name: 'Sim', rating: 'similarity', scores: [9.5, 0.5, 0, 5] },
    { name: 'Rel', rating: 'relatedness', scores: [9.75, 8, 0.25, 5] },
  ]);
  expect(warnings.map(formatMessage)).toEqual([expect.stringMatching(/line 4: 2 cells with errors such as #REF!/)]);
  const slices = buildPairFacets(set, 2, [])
    .flatMap((facet) => facet.slices)
    .filter(({ members }) => members.length > 0);
  expect(Object.fromEntries(slices.map(({ id, members }) => [id, members]))).toEqual({
    'subspace:SR': [0, 3],
    'subspace:DR': [1],
    'subspace:DU': [2],
    'type:synonym': [0],
    'type:antonym': [1],
    'type:irrelevant': [2],
    'type:other': [3],
    'relation:synonym': [0, 3],
    'level:high': [0, 1, 3],
    'unseen:none': [0],
    'unseen:any': [1, 3],
    'unseen:both': [3],
    'rare:0': [1, 3],
    'rare:1': [2],
    'rare:2': [0],
    'derivations:1': [0, 1, 3],
    'derivations:2': [2],
    'inflections:0': [0, 1, 3],
    'inflections:2': [2],
    'concreteness:abstract': [3],
    'concreteness:concrete': [0],
  });
});

test.each([
  ['tabs', 'word1\tword2\tscore\ncup\tmug\t8.5\nsun\tfork\t1\n'],
  ['no header, and comments', '# Made up\n# Word 1\tWord 2\tHuman (mean)\ncup\tmug\t8.5\nsun\tfork\t1\n'],
  ['spaces', 'cup mug 8.5\nsun fork 1\n'],
  ['a title, empty rows and capitals', 'My pairs;;\n;;\nWORD 1;WORD 2;SCORE\ncup;mug;8,5\n\nsun;fork;1\n'],
  ['unknown headings', 'Ratings\nleft,right,closeness\ncup,mug,8.5\nsun,fork,1\n'],
  ['other columns first', 'id,score,word2,word1\n1,8.5,mug,cup\n2,1,fork,sun\n'],
  ['each rater after the mean', 'cup\tmug\t8.5\t8\t9\nsun\tfork\t1\t0\t2\n'],
  ['SimLex’s columns', 'word1\tword2\tPOS\tSimLex999\tSimAssoc333\ncup\tmug\tN\t8.5\t1\nsun\tfork\tN\t1\t0\n'],
])('a one-score file with %s', async (_, contents) => {
  const { set } = await parsePairs(contents);
  expect(set.pairs).toEqual([
    ['cup', 'mug'],
    ['sun', 'fork'],
  ]);
  expect(set.scales.map(({ scores }) => scores)).toEqual([[8.5, 1]]);
});

test.each([
  ['w1,w2,score\na,b,1\n\nc,d,high\n', /p.csv, line 4: “high” under score is not a number/],
  ['w1,w2,score\na,b,1\nc,d,NaN\n', /line 3: “NaN”/],
  ['w1;w2;Sim\na;b;#REF!\n', /line 2: “#REF!” under Sim/],
  ['a,b,\nc,d,1\ne,f,2\n', /line 1: there is no score/],
  ['w1,w2,score\na,,1\n', /line 2: a word is missing/],
  ['w1,w2,score\na,b,1\nc,d,2,5\n', /line 3 has more than the header’s 3 columns/],
  ['a,b\nc,d\n', /no column of scores/],
  ['w1,w2,score\n', /no word pairs/],
])('%j is rejected with the cause', async (contents, message) => {
  await expect(parsePairs(contents)).rejects.toThrow(message);
});

test.each([
  'cup, mug\nice cream, fork',
  'Pairs\ncup\tmug\nice cream\tfork',
  'First word,Second word\ncup,mug\nice cream,fork',
])('the list %j needs no scores', async (contents) => {
  expect((await parsePairs(contents, 'list')).set.pairs).toEqual([
    ['cup', 'mug'],
    ['ice cream', 'fork'],
  ]);
});

test.each([' – ', '–', ' — ', ' - ', ' / ', ' -> ', ': ', '; ', '\t'])(
  '%j separates the words of a pair, typed or in a file',
  async (separator) => {
    const pairs = [
      ['tea', 'coffee'],
      ['ice cream', 'e-mail'],
    ];
    const text = pairs.map((pair) => pair.join(separator)).join('\n');
    for (const kind of ['typed', 'list']) expect((await parsePairs(text, kind)).set.pairs).toEqual(pairs);
  },
);

test('dashes between the words leave the scores in their column', async () => {
  expect((await parsePairs('tea – coffee 7.5\nfork – ice cream 1\n')).set).toMatchObject({
    pairs: [
      ['tea', 'coffee'],
      ['fork', 'ice cream'],
    ],
    scales: [{ scores: [7.5, 1] }],
  });
});

test('typed lines give their pairs with any mix of separators and list markers', async () => {
  const word = fc.constantFrom('tea', 'ice cream', 'e-mail', 'ışık', 'قهوة', '-ler', 'route 66 sign');
  const separator = fc.constantFrom(',', ', ', ';', '\t', ' – ', ' - ', ' / ', '، ', '，', '、');
  const marker = fc.constantFrom('', '1. ', '12) ', '• ', 'a) ');
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(word, word, separator, marker), { minLength: 1 }), async (lines) => {
      const text = lines.map(([first, second, between, prefix]) => prefix + first + between + second).join('\n');
      expect((await parsePairs(text, 'typed')).set.pairs).toEqual(lines.map((line) => line.slice(0, 2)));
    }),
  );
});

test.each([
  ['tea coffee\ncup, mug\nsun, fork', 'typed', 1],
  ['tea\ncup, mug', 'typed', 1],
  ['cup, mug\nice cream', 'typed', 2],
  ['cup, mug\ntea, coffee, sun, fork', 'typed', 2],
  ['cup mug\nice cream fork', 'typed', 2],
  ['cup mug\nice cream fork', 'list', 2],
  ['tea coffee\ncup, mug\nsun, fork', 'list', 1],
  ['tea – coffee\ncup, mug\nsun, fork', 'list', 1],
  ['tea- coffee\ncup- mug', 'typed', 1],
  ['sun fork\ncup -mug', 'typed', 2],
  ['tea coffee 7\ncup,mug,8\nsun,fork,1', 'rated', 1],
])('%j (%s) is rejected at line %i, which is not clearly a pair', async (contents, kind, line) => {
  await expect(parsePairs(contents, kind)).rejects.toThrow(`p.csv, line ${line}: this is not clearly one pair`);
});

test('a list number needs no space after it', async () => {
  expect((await parsePairs('1.çay, kahve\n2)su, süt', 'typed')).set.pairs.flat()).toEqual([
    'çay',
    'kahve',
    'su',
    'süt',
  ]);
});

test('a title without a header gives a warning', async () => {
  expect((await parsePairs('Pairs\ncup,mug', 'list')).warnings.map(formatMessage)).toEqual([
    'p.csv, line 1: “Pairs” is taken as a title.',
  ]);
  expect((await parsePairs('My pairs\n\ncup,mug\nsun,fork', 'list')).warnings.map(formatMessage)).toEqual([
    expect.stringContaining('“My pairs”'),
  ]);
});

test('an inferred score column gives a warning', async () => {
  expect((await parsePairs('cup,mug,8,5\nsun,fork,1,25\n')).warnings.map(formatMessage)).toEqual([
    expect.stringMatching(/column 3 is taken/),
  ]);
});

test('a set round-trips through CSV', async () => {
  const word = fc.constantFrom(
    '__proto__',
    '=1+1',
    '-ler',
    '<img src=x>',
    'a,b',
    'say "hi"',
    'ışık',
    '1923',
    '# tag',
    '#',
    'word1',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(word, word, fc.nat(120)), { minLength: 1 }), async (rows) => {
      const set = {
        pairs: rows.map(([first, second]) => [first, second]),
        scales: [{ name: 'Sim', rating: 'similarity', scores: rows.map((row) => row[2] / 12) }],
        attributes: [{ name: 'constructor', values: rows.map(([first]) => first) }],
      };
      expect((await parsePairs(formatCsv(toPairSetTable(set)))).set).toEqual(set);
    }),
  );
});

test('a corrupt set is rejected, or has two words and finite scores in every row', async () => {
  const checkResult = ({ set }) => {
    expect(Math.min(set.pairs.length, set.scales.length)).toBeGreaterThan(0);
    expect(set.pairs.every((pair) => pair.length === 2 && pair.every(Boolean))).toBe(true);
    for (const { scores } of set.scales) expect(scores.filter(Number.isFinite)).toHaveLength(set.pairs.length);
    const members = buildPairFacets(set, 2, []).flatMap(({ slices }) => slices.flatMap((slice) => slice.members));
    expect(members.filter((pair) => !set.pairs[pair])).toEqual([]);
  };
  await checkAccepted(createCorruptionArbitrary(anlamVerBytes), parsePairs, checkResult, { minAccepted: 10 });
});
