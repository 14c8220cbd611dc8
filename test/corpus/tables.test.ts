import { expect, test } from 'vitest';
import { createInputFile } from '../support/files';
import { importTestCorpus, openFixture } from '../support/import';

const EXPECTED_DOCUMENTS = [
  [1923, 'old school opened'],
  [1950, 'new school closed'],
];

test.each([
  ['clean', 'a.csv', 'date,text\n1923,old school opened\n1950,new school closed\n'],
  [
    'semicolons and decimal commas',
    'a.csv',
    'date;score;text\n1923;1,5;old, school opened\n1950;2,5;new school closed',
  ],
  [
    'a title and empty rows',
    'a.csv',
    'Speeches, 2020\nDate:,2024-01-05\n,,\n\nid,date,text\n1,1923,old school opened\n,,\n2,1950,new school closed',
  ],
  ['headers in another case', 'a.csv', ' TARİH , METİN \n1923,old school opened\n1950,new school closed'],
  ['unknown headers', 'a.csv', 'id,when,said\n1001,29.10.1923,old school opened\n1002,1.1.1950,new school closed'],
  ['date cells as day counts', 'a.csv', 'date,text\n8703,old school opened\n18397,new school closed'],
  [
    'an array named JSON Lines',
    'a.jsonl',
    '[{"date":1923,"text":"old school opened"},\n{"date":1950,"text":"new school closed"}]',
  ],
  ['no header', 'a.csv', '1923,old school opened\n1950,new school closed'],
  ['spaces before quotes', 'a.csv', 'date, text\n1923, "old, school opened"\n1950, "new, school, closed"'],
  ['Excel’s separator line', 'a.csv', 'sep=;\ndate;text\n1923;old school opened\n1950;new school closed'],
  ['stray quotes between tabs', 'a.tsv', 'date\ttext\n1923\t"old" school opened\n1950\t"new school closed'],
  ['quotes that pair up across rows', 'a.tsv', 'date\ttext\n1923\t"old school opened\n1950\tnew school closed"'],
  ['quoted lines between tabs', 'a.tsv', 'date\ttext\n1923\t"old school\nopened"\n1950\tnew school closed'],
  ['tabs saved as text', 'a.txt', 'date\ttext\n1923\told school opened\n1950\tnew school closed'],
  [
    'a date among other years',
    'a.csv',
    'born,session_date,text\n1880,1923,old school opened\n1901,1950,new school closed',
  ],
  ['JSON Lines', 'a.jsonl', '{"date":1923,"text":"old school opened"}\n\n{"Body":"new school closed","year":"1950"}'],
  [
    'JSON Lines named JSON',
    'a.json',
    '{"date":1923,"text":"old school opened"}\n{"date":1950,"text":"new school closed"}',
  ],
  [
    'nested JSON',
    'a.json',
    '[{"meta":{"date":1923},"text":["old school","opened"]},{"meta":{"date":1950},"text":"new school closed"}]',
  ],
  [
    'wrapped JSON',
    'a.json',
    '{"n":2,"items":[{"date":1923,"text":"old school opened"},{"date":1950,"text":"new school closed"}]}',
  ],
  ['JSON by year', 'a.json', '{"1923":"old school opened","1950":"new school closed"}'],
  [
    'JSON from pandas',
    'a.json',
    '{"date":{"0":-1457222400000,"1":-631152000000},"text":{"0":"old school opened","1":"new school closed"}}',
  ],
])('%s', async (_, name, contents) => {
  expect((await importTestCorpus(createInputFile(name, contents))).dated).toEqual(EXPECTED_DOCUMENTS);
});

test.each([';', '\t', ','])('long quoted texts full of other delimiters do not hide %j', async (delimiter) => {
  const text = 'one, two\n""three""; four\nfive\tsix\nseven\n';
  for (const lines of [3, 12_000]) {
    const rows = [['Laws'], ['text', 'date'], ...[1923, 1950].map((year) => [`"${text.repeat(lines)}"`, year])];
    const { years, documentStarts } = await importTestCorpus(
      createInputFile('a.csv', rows.map((row) => row.join(delimiter)).join('\n')),
    );
    expect([years, documentStarts.at(-1)]).toEqual([[1923, 1950], 14 * lines]);
  }
});

test('a workbook: date cells, a title, and a sheet of notes', async () => {
  const { dated, skipped, metadata } = await importTestCorpus(openFixture('speeches.xlsx'), { language: 'tr' });
  expect(dated).toEqual([
    [1923, 'mektep açıldı'],
    [1950, 'okul kapandı'],
    [2001, 'yeni yıl'],
  ]);
  expect(metadata.find(({ name }) => name === 'Party').values).toEqual(['', 'A', 'B']);
  expect(skipped.map(({ where }) => where)).toEqual([
    'speeches.xlsx, sheet “Speeches”, row 1',
    'speeches.xlsx, sheet “Read me”',
  ]);
});

const createDatedFile = (date) => createInputFile('a.csv', `date,text\n"${date}",some words`);

test.each([
  ...['1923', '29.10.1923', '1923-10-29', '29 Ekim 1923', 'October 29, 1923', '10/29/1923', '19231029', '1923.0'],
  ...['1.923', '١٩٢٣', '1923-10-29T20:30:00.2000+0200', 'Mon, 29 Oct 1923 20:30:00 +1000', '-1457222400', 'c. 1923'],
])('%s is 1923', async (date) => {
  expect((await importTestCorpus(createDatedFile(date))).years).toEqual([1923]);
});

test.each(['23', '29.10.23', '10/29/23', '29-Oct-23', 'Oct-23', '29 Ekim 23', 'October 29, 23', '10/29/23 8:30 PM'])(
  '%s requires centuryFrom',
  async (date) => {
    await expect(importTestCorpus([createDatedFile(date), createInputFile('b.txt', 'fine')])).rejects.toThrow(
      'which century',
    );
    expect((await importTestCorpus(createDatedFile(date), { centuryFrom: 1900 })).years).toEqual([1923]);
    expect((await importTestCorpus(createDatedFile(date), { centuryFrom: 1950 })).years).toEqual([2023]);
  },
);

test.each(['unknown', '1923-1950', '5683', '87-10-29'])('%s gives a warning and no year', async (date) => {
  const { years, notes } = await importTestCorpus(createDatedFile(date));
  expect(years).toEqual([null]);
  expect(notes).toEqual([{ where: 'a.csv, row 2', reason: expect.stringContaining(date) }]);
});

test('a date that first appears after many records is still found', async () => {
  const lines = '{"text":"some words"}\n'.repeat(20_000) + '{"text":"more","date":1923}';
  expect((await importTestCorpus(createInputFile('a.jsonl', lines))).years.at(-1)).toBe(1923);
});

test('two candidate date columns are an error, and options select the columns', async () => {
  const file = createInputFile('a.csv', 'born,spoke,party,tr,en\n1880,1923,A,mektep,a school for children');
  await expect(importTestCorpus(file)).rejects.toThrow('(born, spoke)');
  const corpus = await importTestCorpus(file, { dateColumn: 'Spoke', textColumn: 'tr', metadataColumns: ['party'] });
  expect(corpus.dated).toEqual([[1923, 'mektep']]);
  expect(corpus.metadata.map(({ name }) => name)).toEqual(['party']);
  await expect(importTestCorpus(file, { textColumn: 'de' })).rejects.toThrow('no column “de”');
});

test('every row is read or skipped with its reason', async () => {
  const rows = [
    'date,text',
    '1923,one',
    '1924,two, too',
    '1925',
    '1926,',
    'date,text',
    '1927,"bad" quote',
    '1928,three',
    '1929,"cut',
  ];
  const { dated, skipped } = await importTestCorpus(createInputFile('a.csv', rows.join('\n')));
  expect(dated).toEqual([
    [1923, 'one'],
    [1928, 'three'],
  ]);
  expect(skipped.map(({ where, reason }) => `${where}: ${reason}`)).toEqual(
    [
      '3: it has 3 cells',
      '4: it has no “text”',
      '5: it has no words',
      '6: it repeats',
      '7: a quotation',
      '9: a quotation',
    ].map((start) => expect.stringContaining(`a.csv, row ${start}`)),
  );
});

test('prototype keys and template syntax in names are ordinary text', async () => {
  const { metadata, documentNames } = await importTestCorpus([
    createInputFile('__proto__.csv', '__proto__,constructor,text\n<img src=x>,=1+1,some words'),
    createInputFile('{{row}} $t(corpus.row) $&.jsonl', '{"__proto__":"b","text":"other words"}'),
    createInputFile('a.constructor', 'third'),
  ]);
  expect(documentNames).toEqual(['__proto__.csv, row 2', '{{row}} $t(corpus.row) $&.jsonl, line 1', 'a.constructor']);
  expect(metadata.map(({ name, values }) => [name, values])).toEqual([
    ['__proto__', ['', '<img src=x>', 'b']],
    ['constructor', ['', '=1+1']],
  ]);
});
