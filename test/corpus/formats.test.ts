import { expect, test } from 'vitest';
import { createInputFile } from '../support/files';
import { importTestCorpus, openFixture } from '../support/import';
import { SAMPLES } from '../support/samples';

test.each(SAMPLES)('reads %s, also in UTF-16 with CRLF', async (name, contents, documents) => {
  expect((await importTestCorpus(createInputFile(name, contents))).dated).toEqual(documents);
  const windows = Buffer.from('\uFEFF' + contents.replaceAll('\n', '\r\n'), 'utf16le');
  expect((await importTestCorpus(createInputFile(name, windows, 7))).dated).toEqual(documents);
});

test('skipped tiers are reported, and can be selected', async () => {
  const file = createInputFile(...SAMPLES.find(([name]) => name === 'talk.eaf').slice(0, 2));
  expect((await importTestCorpus(file)).skipped.map(({ where }) => where)).toEqual(
    ['ref@A', 'wd@A', 'English'].map((tier) => `talk.eaf, tier “${tier}”`),
  );
  expect((await importTestCorpus(file, { tiers: ['English'] })).texts).toEqual(['i came']);
  await expect(importTestCorpus(file, { tiers: ['none'] })).rejects.toThrow('ref@A, tx@A, wd@A, English');
});

test('DOCX keeps words whole across runs and apart across breaks and cells', async () => {
  expect((await importTestCorpus(openFixture('letter-1923.docx'), { language: 'tr' })).dated).toEqual([
    [1923, 'ışık çağı mektep açıldı okul kapandı sol sağ'],
  ]);
});

test('PDF gives whole words across lines and pages, without running heads', async () => {
  const { dated, notes } = await importTestCorpus(openFixture('journal-1923.pdf'));
  const text = 'the first office of the government was a formal assembly of anglo saxon towns and its parliament';
  expect(dated).toEqual([[1923, `${text} met in spring mektep açıldı one two three four`]]);
  expect(notes[0].reason).toContain('1 of its 4 pages');
});

test.each([
  [openFixture('scan.pdf'), 'scan.pdf is a scan'],
  [openFixture('locked.pdf'), 'locked.pdf is protected by a password'],
  [createInputFile('a.pdf', 'not one'), 'not really a PDF file'],
  [createInputFile('a.docx', 'not one'), 'not really a DOCX file'],
  [createInputFile('a.xlsx', 'not one'), 'not really a XLSX file'],
  [createInputFile('a.rtf', '{\\rtf1 words}'), 'a.rtf is a .rtf file'],
  [createInputFile('a.xml', '<a>\n<b>words</a>'), 'a.xml, line 2'],
  [createInputFile('a.xml', '<a>'.repeat(300)), 'more than 256 levels'],
  [createInputFile('a.json', `[{"text":${'['.repeat(300)}${']'.repeat(300)}}]`), 'more than 256 levels'],
  [createInputFile('a.xml', '<!DOCTYPE a [<!ENTITY e SYSTEM "other.txt">]><a>&e;</a>'), 'the XML is broken'],
  [createInputFile('a.json', '[{"text":"cut'), 'not valid JSON'],
])('reports why a file is unreadable: $1', async (file, message) => {
  await expect(importTestCorpus(file)).rejects.toThrow(message);
});
