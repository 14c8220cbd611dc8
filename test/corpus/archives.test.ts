import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readByteChunks } from '../../src/io/bytes';
import { createMemoryStore } from '../../src/pipeline/store';
import { collectItems, createInputFile } from '../support/files';
import { createZip, importTestCorpus } from '../support/import';

const getSkipReasons = ({ skipped }) => Object.fromEntries(skipped.map(({ where, reason }) => [where, reason]));

test('unpacks nested and gzipped archives, skips system files, and dates by directory', async () => {
  const inner = await createZip([['c.txt.gz', gzipSync('third')]]);
  const zip = await createZip([
    ['1923/a.txt', 'first'],
    ['1923/.DS_Store', 'junk'],
    ['__MACOSX/1923/._a.txt', 'junk'],
    ['1920s/1925 ışık.txt', 'second'],
    ['1950.zip', inner],
    ['undated.txt', 'fourth'],
  ]);
  for (const file of [createInputFile('export-2024.zip', zip), new File([zip], 'export-2024.zip')]) {
    const read = await importTestCorpus(file);
    expect(read.dated).toEqual([
      [1925, 'second'],
      [1923, 'first'],
      [1950, 'third'],
      [null, 'fourth'],
    ]);
    expect(Object.keys(getSkipReasons(read))).toEqual([
      'export-2024.zip/1923/.DS_Store',
      'export-2024.zip/__MACOSX/1923/._a.txt',
    ]);
  }
});

test('a directory year overrides a serial number, but not a year in the file name', async () => {
  const years = {
    '1926/law-765.txt': 1926,
    '1927/law-1050.txt': 1927,
    '1932/law-2004.txt': 1932,
    '1920s/speech-1923.txt': 1923,
    '1920s/speech-1927.txt': 1927,
    '1920s/preface.txt': 1920,
    'loose/note-7.txt': null,
    'loose/note-1950.txt': 1950,
  };
  const corpus = await importTestCorpus(Object.keys(years).map((name) => createInputFile(name, name)));
  expect(Object.fromEntries(corpus.documentNames.map((name, index) => [name, corpus.documentYears[index]]))).toEqual(
    years,
  );
});

test('skips a duplicate file unless its name gives another year', async () => {
  const table = 'date,text\n1960,row';
  const read = await importTestCorpus([
    createInputFile('1923.txt', 'same'),
    createInputFile('1923.txt', 'same'),
    createInputFile('1923 b.txt', 'diff'),
    createInputFile('1950.txt', 'same'),
    createInputFile('a.csv', table),
    createInputFile('backup-2024.zip', await createZip([['b.csv', table]])),
  ]);
  expect(read.dated).toEqual([
    [1923, 'same'],
    [1923, 'diff'],
    [1950, 'same'],
    [1960, 'row'],
  ]);
  expect(getSkipReasons(read)).toEqual({
    '1923.txt': 'it is a copy of 1923.txt',
    'backup-2024.zip/b.csv': 'it is a copy of a.csv',
  });
});

test('skips unreadable files completely, with a reason, and leaves no blocks of them', async () => {
  const long = gzipSync(Array.from({ length: 400_000 }, (_, word) => `w${word}`).join(' '));
  const good = [createInputFile('a.txt', 'first'), createInputFile('z.txt', 'last one')];
  const store = createMemoryStore();
  const bad = [
    createInputFile('photo.png', [137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13]),
    createInputFile('cut.txt.gz', long.subarray(0, long.length - 99)),
    createInputFile('cut.zip', (await createZip([['a.txt', 'words']])).subarray(0, 60)),
    createInputFile('program', long.subarray(10, 3000)),
    createInputFile('empty.txt', ''),
  ];
  const read = await importTestCorpus([good[0], ...bad, good[1]], { store });
  expect(read.texts).toEqual(['first', 'last one']);
  expect(getSkipReasons(read)).toEqual({
    'photo.png': expect.stringContaining('not a text file'),
    'cut.txt.gz': expect.stringContaining('damaged'),
    'cut.zip': expect.stringContaining('damaged'),
    program: expect.stringContaining('not a text file'),
    'empty.txt': 'the file has no text',
  });
  expect(read.key).toBe((await importTestCorpus(good)).key);
  expect(await store.keys()).toHaveLength(3);
  await expect(importTestCorpus(bad[1], { store })).rejects.toThrow('cut.txt.gz is damaged');
  expect(await store.keys()).toHaveLength(3);
});

test('a changed byte in an archive fails its checksum', async () => {
  const zip = Buffer.from(await createZip([['a.txt', 'some words']], { level: 0 }));
  zip[zip.indexOf('words')] = 99;
  await expect(importTestCorpus(createInputFile('a.zip', zip))).rejects.toThrow('a.zip is damaged');
});

test('rejects archives that exceed the depth or size limits', async () => {
  let nested = await createZip([['a.txt', 'words']]);
  for (let level = 0; level < 3; level++) nested = await createZip([['a.zip', nested]]);
  await expect(importTestCorpus(createInputFile('a.zip', nested))).rejects.toThrow('more than 3 levels');

  const zip = Buffer.from(await createZip([['a.txt', 'words']], { zip64: false }));
  // The unpacked size that the central directory states.
  zip.writeUInt32LE(4e9, zip.indexOf('PK\x01\x02') + 24);
  await expect(importTestCorpus(createInputFile('a.zip', zip))).rejects.toThrow('unpacks to more than 100 MB');
  await expect(importTestCorpus(createInputFile('a.docx', zip))).rejects.toThrow('unpacks to more than 100 MB');
  const bomb = gzipSync(Buffer.alloc(101e6, 'a '));
  await expect(collectItems(readByteChunks(createInputFile('a.gz', bomb)))).rejects.toThrow(
    'unpacks to more than 100 MB',
  );
  await expect(importTestCorpus({ ...createInputFile('a.pdf', ''), size: 6e8 })).rejects.toThrow('larger than 500 MB');
});
