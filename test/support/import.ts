import { readFileSync } from 'node:fs';
import { Uint8ArrayReader, Uint8ArrayWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { FORM_SHIFT, getDocumentName } from '../../src/corpus/corpus';
import { getDefaultSpelling } from '../../src/corpus/spelling';
import { formatMessage } from '../../src/i18n';
import { translateImportIssue } from '../../src/i18n/reports/corpus';
import { ZipWriter } from '../../src/io/zip';
import { createMemoryStore } from '../../src/pipeline/store';
import { importCorpus } from '../../src/studies/shared/corpus/import-corpus';
import { openCorpus } from '../../src/studies/shared/corpus/open-corpus';
import { createInputFile } from './files';

export const openFixture = (name) => createInputFile(name, readFileSync(`test/fixtures/formats/${name}`));

/** Imports `files` as a study would. `texts` has each document's words, joined by spaces. Messages are in English. */
export async function importTestCorpus(files, { language = 'en', store = createMemoryStore(), ...options } = {}) {
  const corpus = await importCorpus(store, [files].flat(), { all: options });
  const view = openCorpus(store, corpus, getDefaultSpelling(language));
  const { lexicon, blocks } = view;
  const tokens = await Promise.all(corpus.blockKeys.map((_, block) => blocks.readTokens(block)));
  const words = tokens.flatMap((block) =>
    Array.from(block, (token) => lexicon.words[lexicon.wordIdByForm[token >> FORM_SHIFT]]),
  );
  const { documentStarts, documentYears } = corpus;
  const texts = documentYears.map((_, index) =>
    words.slice(documentStarts[index], documentStarts[index + 1]).join(' '),
  );
  return {
    ...corpus,
    view,
    documentNames: texts.map((_, index) => formatMessage(getDocumentName(corpus, index))),
    skipped: corpus.skipped.map(translateImportIssue),
    notes: corpus.notes.map(translateImportIssue),
    texts,
    years: documentYears,
    dated: texts.map((text, index) => [documentYears[index], text]),
  };
}

/** Returns a zip archive of `entries`, which are pairs of path and contents. */
export async function createZip(entries, options = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), options);
  for (const [path, contents] of entries)
    await zip.add(path, new Uint8ArrayReader(new Uint8Array(Buffer.from(contents))));
  return zip.close();
}
