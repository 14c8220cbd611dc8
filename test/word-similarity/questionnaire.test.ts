import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAnswers } from '../../src/word-similarity/questionnaire/formats';
import { readQuestionnaireFile, renderQuestionnaireHtml } from '../../src/word-similarity/questionnaire/html-file';
import { decodeQuestionnaireLink, encodeQuestionnaireLink } from '../../src/word-similarity/questionnaire/link';
import { catchInputError, checkAccepted, createCorruptionArbitrary } from '../support/corruption';
import { createInputFile } from '../support/files';
import { readFixture } from '../support/meaning';

const html = readFixture('questionnaire-v1.html');
const linkPayload = readFixture('link-v1.txt').toString().trim();
const answers = readFixture('answers-v1.json');
const parseHtml = (contents) => readQuestionnaireFile(createInputFile('q.html', contents));
const parseAnswers = (contents) => readAnswers(createInputFile('a.json', contents));

test('version 1 of the file, the link and the answers still opens', async () => {
  const questionnaire = await parseHtml(html);
  expect(questionnaire).toMatchObject({
    version: 1,
    title: 'Ders 3',
    pairs: [
      ['çay', 'kahve'],
      ['kedi', '</script>'],
      ['okul', 'deniz'],
    ],
  });
  expect(await decodeQuestionnaireLink(linkPayload)).toEqual(questionnaire);
  expect(await parseAnswers(answers)).toMatchObject({
    questionnaire: questionnaire.id,
    participant: 'P1',
    answers: [
      ['çay', 'kahve', 6, 10],
      ['kedi', '</script>', null, null],
      ['okul', 'deniz', 0, 1],
    ],
  });
});

test('any text round-trips through the link and the file, and injects no markup', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', minLength: 1 }),
    fc.constantFrom('</script>', '<!--', '</title><img src=x>', '$&', '__proto__'),
  );
  const stored = await parseHtml(html);
  const page = { script: 'x = "</script><!--"', style: '', language: 'en', fallbackText: '<b>Enable scripts</b>' };
  const countTags = (document) => renderQuestionnaireHtml(document, page).match(/</g).length;
  await fc.assert(
    fc.asyncProperty(text, text, async (title, word) => {
      const questionnaire = { ...stored, title, instructions: word, pairs: [[word, title]] };
      expect(await decodeQuestionnaireLink(await encodeQuestionnaireLink(questionnaire))).toEqual(questionnaire);
      expect(await parseHtml(renderQuestionnaireHtml(questionnaire, page))).toEqual(questionnaire);
      expect(countTags(questionnaire)).toBe(countTags(stored));
    }),
  );
  expect(renderQuestionnaireHtml(stored, page).match(/<\/script|<!--/g)).toHaveLength(2);
});

test('a corrupt link is rejected, never read as another questionnaire', async () => {
  const original = await decodeQuestionnaireLink(linkPayload);
  expect(original.pairs).toHaveLength(3);
  await fc.assert(
    fc.asyncProperty(createCorruptionArbitrary(new TextEncoder().encode(linkPayload)), async (bytes) => {
      expect((await catchInputError(decodeQuestionnaireLink(String.fromCharCode(...bytes)))) ?? original).toEqual(
        original,
      );
    }),
  );
  await expect(decodeQuestionnaireLink(linkPayload.slice(0, -20))).rejects.toThrow(/This link .* cut short/);
});

test.each([
  ['answer', answers, parseAnswers, 'answers'],
  ['questionnaire', html, parseHtml, 'pairs'],
])(
  'a corrupt %s file is rejected, or differs in no more rows than bytes were changed',
  async (_, bytes, parse, field) => {
    const originalRows = (await parse(bytes))[field].map(String);
    const checkDocument = (document, contents) => {
      expect(document[field]).toHaveLength(3);
      expect(document[field].filter((row, index) => String(row) !== originalRows[index]).length).toBeLessThanOrEqual(
        contents.filter((byte, offset) => byte !== bytes[offset]).length,
      );
    };
    await checkAccepted(createCorruptionArbitrary(Uint8Array.from(bytes)), parse, checkDocument, {
      minAccepted: 3,
      numRuns: 300,
    });
  },
);

test('a newer version and an out-of-range rating are rejected with the file name', async () => {
  await expect(parseAnswers(answers.toString().replace('"version":1', '"version":2'))).rejects.toThrow(
    /a.json comes from a newer version/,
  );
  await expect(parseAnswers(answers.toString().replace('6,10', '6,11'))).rejects.toThrow(
    /a.json is not an answer file/,
  );
});
