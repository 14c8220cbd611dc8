import { expect, test, vi } from 'vitest';
import { pairWithGeography, pairWithReference } from '../../../src/dialectometry/paired-distances';
import { formatMessage } from '../../../src/i18n';
import { computeIdentificationAccuracy } from '../../../src/language-distance/perplexity/measure';
import { PlaceApi } from '../../../src/studies/place/api';
import { comparisonStage } from '../../../src/studies/place/stages';
import { createPlaceState, renameSample } from '../../../src/studies/place/state';
import { listIdentificationWarnings, validateSamples } from '../../../src/studies/place/warnings';
import { createTestContext } from '../../support/context';
import { createInputFile } from '../../support/files';
import { createZip } from '../../support/import';
import { readDeclaration } from '../../support/varieties';

const FILES = {
  'tr.txt': readDeclaration('tur'),
  'kk.2020.txt': readDeclaration('kaz'),
  'en.txt': readDeclaration('eng'),
};

const toInputFiles = (files) => Object.entries(files).map(([name, text]) => createInputFile(name, text));
const formatMessages = (items) => items.map(({ message }) => formatMessage(message));

async function createStudy(files, context = createTestContext()) {
  const api = new PlaceApi(context);
  const { samples, rejected } = await api.addSamples(toInputFiles(files));
  return { api, samples, rejected, state: createPlaceState(samples) };
}

test('files become samples with names and coordinates, and an unreadable file is rejected alone', async () => {
  const { samples, rejected } = await createStudy({
    ...FILES,
    'broken.txt.gz': 'not gzip',
    'other/TR.txt': 'Bir iki üç.',
  });
  expect(samples.map(({ name }) => name)).toEqual(['tr', 'kk', 'en', 'TR (2)']);
  // Three words are no evidence of a language.
  expect(samples.map(({ place }) => Boolean(place))).toEqual([true, true, true, false]);
  expect(samples[3]).toMatchObject({ words: 3, letters: 8, lines: 1, scripts: [{ script: 'Latn', share: 1 }] });
  expect(formatMessages(rejected)).toEqual([expect.stringContaining('broken.txt.gz')]);
  expect(rejected[0].unreadableFile).toBe('broken.txt.gz');
});

test.each([
  ['Bari', 'ita', false],
  ['NE', 'eng', false],
  ['SW', 'deu_1996', false],
  ['Cairo', 'eng', false],
  ['no', 'fin', false],
  ['Bari', 'bfa', true],
  ['ne', 'nep', true],
  ['Basque', 'eus', true],
  ['uz', 'uzn_cyrl', true],
  ['Cairo', 'arb', true],
])('%s.txt with a text in %s has coordinates: %s', async (name, code, hasCoordinates) => {
  const { samples } = await createStudy({ [`${name}.txt`]: readDeclaration(code).slice(-2500) });
  expect(Boolean(samples[0].place)).toBe(hasCoordinates);
});

test('the varieties that a Mantel test omits are listed', () => {
  const place = { latitude: 1, longitude: 2 };
  const createMatrix = (size) => Array(size).fill(Array(size).fill(1));
  const state = {
    samples: [{ name: 'a', place }, { name: 'b' }, { name: 'c', place }],
    reference: { file: 'own.csv', names: ['b', 'a'], values: createMatrix(2) },
  };
  expect(pairWithGeography(state, createMatrix(3)).omittedNames).toEqual(['b']);
  expect(pairWithReference(state, createMatrix(3)).omittedNames).toEqual(['c']);
});

test('a letter group is found as the text spells it, or rejected', async () => {
  const { api, samples } = await createStudy({
    'a.txt': 'bogʻ Gʻalla togʻ',
    'b.txt': 'IŞIK ışık',
    'c.txt': 'чӑваш шăпа',
  });
  const resolveKey = (variety, letters) => api.resolveGraphemeKey(samples[variety], 'sounds', letters);
  for (const letters of ['gʻ', 'G’', "g'"]) expect(await resolveKey(0, letters)).toBe("g'");
  expect(await resolveKey(1, 'IŞ')).toBe('ış');
  expect(await resolveKey(2, 'шă')).toBe('шӑ');
  for (const letters of ['zz', 'g-', '1']) await expect(resolveKey(0, letters)).rejects.toThrow('never read as one');
});

test('a stored group in the text’s own spelling applies, and its result is not the one stored without it', async () => {
  const { api, samples, state } = await createStudy({ 'a.txt': 'bogʻ togʻ' });
  const withGroup = (key) => ({ ...samples[0], edits: { sounds: [[key, 'ɣ']] } });
  const { entries } = await api.getGraphemeInventory(withGroup('gʻ'), 'sounds');
  expect(entries.find(({ transcription: reading }) => reading === 'ɣ')).toMatchObject({
    count: 2,
    example: ['bogʻ', 'boɣ'],
  });
  const getKey = (key) => comparisonStage.getKey({ ...state, samples: [withGroup(key)] });
  expect(getKey('gʻ')).toBe(getKey("g'"));
});

test('a zip archive is unpacked, and skipped rows are reported', async () => {
  const csv = `speaker,text\nA,${readDeclaration('eng').replace(/[,\n"]/g, ' ')}\nB,one,two\n`;
  const zip = await createZip(Object.entries({ 'tr.txt': FILES['tr.txt'], 'en.csv': csv, '.DS_Store': 'x' }));
  const { samples, rejected } = await createStudy({ 'texts.zip': zip });
  expect([samples.map(({ name }) => name), rejected]).toEqual([['en', 'tr'], []]);
  const diagnostics = validateSamples(samples);
  expect(diagnostics).toMatchObject([{ isBlocking: false, message: { code: 'place.diagnostics.skipped' } }]);
  expect(formatMessages(diagnostics)[0]).toMatch(/“en” was left out.*row 3/);
});

test('empty, short, duplicated and mixed-script samples are reported', async () => {
  const english = readDeclaration('eng');
  const { samples, api, state } = await createStudy({
    'fine.txt': english,
    'none.txt': '',
    'digits.txt': '1 2 3',
    'tiny.txt': 'Hello there',
    'brief.txt': readDeclaration('deu_1996').slice(0, 900),
    'copy.txt': english.toUpperCase().replaceAll('\n', '\r\n\r\n'),
    'both.txt': readDeclaration('srp_cyrl') + readDeclaration('srp_latn').slice(0, 3000),
    'japanese.txt': readDeclaration('jpn'),
  });
  expect(
    validateSamples(samples).map(({ isBlocking: blocking, message }) => [
      blocking,
      /^“\w+” is \w+/.exec(formatMessage(message))[0],
    ]),
  ).toEqual([
    [true, '“none” is empty'],
    [true, '“digits” is empty'],
    [true, '“tiny” is too'],
    [false, '“brief” is short'],
    [false, '“copy” is a'],
    [false, '“both” is mixed'],
  ]);
  expect(formatMessages(validateSamples(samples)).at(-1)).toMatch(/mostly Cyrillic, but \d+% Latin/);
  await expect(api.compareVarieties(state)).rejects.toThrow('“none” is empty');
});

test('a comparison is cached, reused after a rename, and recomputed after an edit', async () => {
  const context = createTestContext();
  const { api, samples, state } = await createStudy(FILES, context);
  const first = await api.compareVarieties(state);
  expect(computeIdentificationAccuracy(first.confusion)).toBe(1);

  const onProgress = vi.fn();
  const renamed = { ...state, samples: samples.with(0, { ...samples[0], name: 'Türkçe' }) };
  expect(await new PlaceApi(context).compareVarieties(renamed, { onProgress })).toEqual(first);
  expect(onProgress).not.toHaveBeenCalled();

  const edited = { ...state, samples: samples.with(0, { ...samples[0], edits: { sounds: [['k', 'm']] } }) };
  const { distance } = await api.compareVarieties(edited);
  expect(distance[0][1]).toBeGreaterThan(first.distance[0][1]);
  expect(distance[1][2]).toBeCloseTo(first.distance[1][2], 10);
});

test('a sample is identified in any script, and an unrelated language gets a warning', async () => {
  const { api, state } = await createStudy(FILES);
  const comparison = await api.compareVarieties(state);
  const findNearest = async (text) => (await api.identifyVariety(state, text)).ranking[0].variety;
  expect(await findNearest('Bütün çocuklar bu sabah okula gitmek için evlerinden çıktılar.')).toBe(0);
  expect(
    await findNearest('Barlıq balalar bügin tañerteñ mektepke baruw üşin üylerinen şıqtı, jäne olar quwanıştı.'),
  ).toBe(1);
  const unrelated = await api.identifyVariety(state, readDeclaration('zul').slice(0, 500));
  expect(listIdentificationWarnings(unrelated, ['tr', 'kk', 'en'], comparison).map(formatMessage).join()).toContain(
    'may be none of these',
  );
  await expect(api.identifyVariety(state, '123')).rejects.toThrow('no letters');
});

test('a passage keeps its spelling, and has a higher perplexity under another variety’s model', async () => {
  const { api, state } = await createStudy(FILES);
  const { words, perplexity, ownPerplexity } = await api.scorePassage(state, 2, 1, 0);
  const written = words.map((letters) => letters.map((letter) => letter.spelling).join(''));
  expect(FILES['kk.2020.txt'].match(/\p{L}+/gu).join(' ')).toContain(written.join(' '));
  expect(perplexity).toBeGreaterThan(2 * ownPerplexity);
});

test('adding the file of a variety without its text restores the text, and reports no duplicate', async () => {
  const { samples } = await createStudy(FILES);
  const context = createTestContext();
  const addAgain = () => new PlaceApi(context).addSamples([createInputFile('tr.txt', FILES['tr.txt'])], samples);
  expect(await addAgain()).toEqual({ samples, added: [], rejected: [] });
  expect(await context.store.keys()).toEqual([samples[0].textKey]);
  expect(formatMessages((await addAgain()).rejected)).toEqual([expect.stringContaining('given twice')]);
});

test('reading files again keeps the names, coordinates and edits of their samples', async () => {
  const context = createTestContext();
  const files = { 'a.csv': 'first,second\none two three four,bir iki', 'b.txt': 'unchanged text' };
  const { api, samples: imported } = await createStudy(files, context);
  const changes = { place: { latitude: 1, longitude: 2 }, edits: { sounds: [['k', 'm']] } };
  const edited = imported.map((sample) => ({ ...sample, ...changes, name: `${sample.name} renamed` }));
  const readOptions = { all: { header: true, textColumn: 'second' } };
  const { samples } = await api.addSamples(toInputFiles(files), edited, { readOptions, replaces: imported });
  expect(samples).toMatchObject([
    { ...changes, name: 'a renamed', words: 2 },
    { ...changes, name: 'b renamed', textKey: imported[1].textKey },
  ]);

  expect(await context.store.keys()).toHaveLength(3);
  await api.deleteUnusedTexts(imported, samples);
  expect((await context.store.keys()).sort()).toEqual(samples.map(({ textKey }) => textKey).sort());
});

test('a renamed sample has a unique name, which the reference matrix follows', () => {
  const state = { samples: [{ name: 'a' }, { name: 'b' }], reference: { file: 'own.csv', names: ['b', 'a'] } };
  expect(renameSample(state, 0, ' B ')).toMatchObject({
    samples: [{ name: 'B (2)' }, { name: 'b' }],
    reference: { names: ['b', 'B (2)'] },
  });
  expect(renameSample(state, 0, ' ')).toEqual(state);
});

test('an invalid setting is named, and an aborted comparison stores nothing', async () => {
  const context = createTestContext();
  const { api, samples, state } = await createStudy(FILES, context);
  const invalid = createPlaceState(samples, { order: 11 });
  const error = { code: 'common.invalidSetting', params: { name: 'order' } };
  await expect(api.compareVarieties(invalid)).rejects.toMatchObject(error);
  await expect(api.identifyVariety(invalid, 'text')).rejects.toMatchObject(error);

  const controller = new AbortController();
  const onProgress = () => controller.abort(new Error('cancelled'));
  await expect(api.compareVarieties(state, { signal: controller.signal, onProgress })).rejects.toThrow('cancelled');
  expect(await context.store.keys()).toEqual(samples.map(({ textKey }) => textKey));
});
