import { expect, onTestFinished, test } from 'vitest';
import { getDocumentName } from '../../src/corpus/corpus';
import { formatMessage, setLanguage } from '../../src/i18n';
import { describeImportIssue } from '../../src/io/import-issue';
import { createMemoryStore } from '../../src/pipeline/store';
import { importCorpus } from '../../src/studies/shared/corpus/import-corpus';
import { removeCorpusText } from '../../src/studies/shared/corpus/remove-text';
import { createInputFile } from '../support/files';

const FILES = [
  createInputFile('a.csv', 'date,text\nsecret,some words\n1923,more words\n1924,too,wide'),
  createInputFile('b.json', '[secret]'),
  createInputFile('c.xml', '<secret>words'),
];
const corpus = await importCorpus(createMemoryStore(), FILES);
const formatIssues = ({ skipped, notes }) =>
  [...skipped, ...notes].map((issue) => formatMessage(describeImportIssue(issue)));

test('issues and document names follow the interface language after the import', () => {
  expect(formatIssues(corpus)[0]).toMatch(/^a.csv, row 4: it has 3 cells/);
  onTestFinished(() => setLanguage('en'));
  setLanguage('tr');
  expect(formatIssues(corpus)[0]).toMatch(/^a.csv, satır 4: 2 sütun/);
  expect(formatMessage(getDocumentName(corpus, 1))).toBe('a.csv, satır 3');
});

test('the rows of one file share one stored name', () => {
  expect(new Set(structuredClone(corpus).documentNames).size).toBe(1);
});

test('an export without texts keeps each reason and drops what it quotes', () => {
  expect(formatIssues(corpus).filter((sentence) => sentence.includes('secret'))).toHaveLength(3);
  const exported = removeCorpusText(corpus);
  expect(JSON.stringify(exported)).not.toContain('secret');
  expect(formatIssues(exported)).toEqual([
    formatIssues(corpus)[0],
    expect.stringMatching(/^b.json is not valid JSON \(…\)/),
    expect.stringMatching(/^c.xml, line 1: the XML is broken \(…\)/),
    expect.stringMatching(/^a.csv, row 2: “…” is not a date/),
  ]);
});

test('an export without texts drops a sentence that format version 1 stored', () => {
  const exported = removeCorpusText({ ...corpus, skipped: [], notes: [{ where: 'a.csv, row 2', reason: '“secret”' }] });
  expect(formatIssues(exported)).toEqual(['a.csv, row 2: the reason was left out with the texts.']);
});

test('an aborted import leaves the store empty', async () => {
  const [store, controller] = [createMemoryStore(), new AbortController()];
  const task = { signal: controller.signal, onProgress: () => controller.abort(new Error('cancelled')) };
  await expect(importCorpus(store, [createInputFile('a.txt', 'word '.repeat(300_000))], {}, task)).rejects.toThrow(
    'cancelled',
  );
  expect(await store.keys()).toEqual([]);
});
