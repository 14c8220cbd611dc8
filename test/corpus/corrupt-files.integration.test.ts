import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { isInputError } from '../../src/core/errors';
import { checkAccepted, createCorruptionArbitrary } from '../support/corruption';
import { createInputFile } from '../support/files';
import { createZip, importTestCorpus } from '../support/import';
import { SAMPLES } from '../support/samples';

// A full-size table reserves 85 MB, which triggers a garbage collection per import. These inputs are all below 50 kB.
vi.mock('../../src/corpus/tokenizer/form-table', async (importOriginal) => {
  const { FormTable } = await importOriginal();
  class SmallFormTable extends FormTable {
    constructor(capacity) {
      super(Math.min(capacity, 50_000));
    }
  }
  return { FormTable: SmallFormTable };
});

/** Resolves to `undefined` after an `InputError` that names the file. Any other error fails the test. */
function tryImport(name, bytes) {
  return importTestCorpus(createInputFile(name, bytes)).catch((error) => {
    if (!isInputError(error)) throw error;
    expect(error.message).toContain(name);
  });
}

/** Replaces up to three bytes, favoring syntax characters. */
function createMutationArbitrary(bytes) {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('"<>/\t\n,{}[]#0')));
  return fc.array(fc.tuple(fc.nat(bytes.length - 1), byte), { minLength: 1, maxLength: 3 }).map((changes) => {
    const changed = Buffer.from(bytes);
    for (const [offset, value] of changes) changed[offset] = value;
    return changed;
  });
}

describe.each(SAMPLES)('%s', (name, contents, documents) => {
  const bytes = Buffer.from(contents);
  const fullText = documents.map(([, text]) => text).join(' ');
  /** These formats mark their end, so truncation is always detectable. */
  const isSelfDelimiting = /\.(xml|eaf|TextGrid|json)$/.test(name);

  const read = (changed) => tryImport(name, changed);

  test('when truncated, it is rejected or gives a prefix of its words', async () => {
    expect((await read(bytes)).dated).toEqual(documents);
    const check = ({ texts }, length) => {
      if (name === 'wiki_00' && length <= contents.indexOf('\n')) return;
      const text = texts.join(' ');
      if (isSelfDelimiting) expect(text).toBe(fullText);
      // The last word may be truncated.
      else expect(fullText.startsWith(text.replace(/ ?\S+$/, '')), text).toBe(true);
    };
    // A shorter prefix does not identify the format.
    const lengths = fc.integer({ min: 20, max: bytes.length - 1 });
    const options = { minAccepted: isSelfDelimiting ? 0 : 3, numRuns: 60 };
    await checkAccepted(lengths, (length) => read(bytes.subarray(0, length)), check, options);
  });

  test('with bytes changed, it is rejected or reported consistently', async () => {
    const check = ({ files, texts, years }) => {
      expect(texts.length).toBeGreaterThan(0);
      expect(files[0].documents).toBe(texts.length);
      expect(years.every((year) => year === null || Number.isInteger(year))).toBe(true);
    };
    await checkAccepted(createMutationArbitrary(bytes), read, check, { minAccepted: 3, numRuns: 60 });
  });

  test('with a letter of its text changed, only that word changes', async () => {
    const toPattern = (word) => new RegExp(`(?<!\\p{L})${word}(?!\\p{L})`, 'giu');
    const uniqueWords = fullText
      .split(' ')
      .filter((word) => [contents, fullText].every((text) => text.match(toPattern(word))?.length === 1));
    expect(uniqueWords.length).toBeGreaterThan(0);
    for (const word of uniqueWords) {
      const changeWord = (text) => text.replace(toPattern(word), `${word.slice(0, -1)}q`);
      expect((await read(changeWord(contents))).dated).toEqual(
        documents.map(([year, text]) => [year, changeWord(text)]),
      );
    }
  });
});

test('in JSON Lines every line is read or skipped, whatever was changed', async () => {
  const line = '{"date":1923,"text":"some words"}';
  const check = ({ texts, skipped }, changed) => {
    const lines = String(changed)
      .split(/[\r\n]/)
      .filter((text) => text.trim());
    expect(texts.length + skipped.length).toBe(lines.length);
    expect(texts.filter((text) => text === 'some words').length).toBeGreaterThanOrEqual(
      lines.filter((text) => text === line).length,
    );
  };
  const inputs = createMutationArbitrary(Buffer.from(`${line}\n`.repeat(8)));
  await checkAccepted(inputs, (changed) => tryImport('a.jsonl', changed), check, { minAccepted: 50 });
});

test.each(['a.zip', 'speeches.xlsx', 'letter-1923.docx'])(
  'a damaged %s is rejected, or its words are intact',
  async (name) => {
    const bytes =
      name === 'a.zip' ? await createZip([['a', 'some words']]) : readFileSync(`test/fixtures/formats/${name}`);
    const { texts } = await importTestCorpus(createInputFile(name, bytes));
    expect(texts.join(' ')).toMatch(/\p{L}+ \p{L}+/u);
    const check = (read) => expect(read.texts).toEqual(texts);
    const options = { minAccepted: 1, numRuns: 40 };
    await checkAccepted(
      createCorruptionArbitrary(Uint8Array.from(bytes)),
      (changed) => tryImport(name, changed),
      check,
      options,
    );
  },
);

test('a damaged PDF is rejected, or gives one document with words of the original', async () => {
  const bytes = readFileSync('test/fixtures/formats/journal-1923.pdf');
  const originalWords = new Set((await importTestCorpus(createInputFile('a.pdf', bytes))).texts[0].split(' '));
  const check = ({ texts }) => {
    expect(texts).toHaveLength(1);
    const words = texts[0].split(' ');
    expect(words.filter((word) => originalWords.has(word)).length).toBeGreaterThan(words.length / 2);
  };
  const options = { minAccepted: 3, numRuns: 20 };
  await checkAccepted(
    createCorruptionArbitrary(Uint8Array.from(bytes)),
    (changed) => tryImport('a.pdf', changed),
    check,
    options,
  );
});
