import fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeGraphemeInventory } from '../../src/language-distance/transcription/inventory';
import { SOUNDS } from '../../src/language-distance/transcription/sound-tables';
import { ALPHABETS } from '../../src/language-distance/transcription/transcriber';
import { getWordIds, splitPassages, transcribeText } from '../../src/language-distance/transcription/transcript';
import { readDeclaration } from '../support/varieties';

function transcribeToString(text, alphabet = 'sounds', edits = []) {
  const transcript = transcribeText(text, alphabet, edits);
  return getWordIds(transcript, [0, Infinity])
    .map((id) => transcript.transcriptions[id])
    .join(' ');
}

test('ISO 9 transliterates Cyrillic one to one, and keeps other characters', () => {
  expect(transcribeToString('Щука, ёж и Чехов: 12 jay’s!', 'iso9')).toBe('Ŝuka, ëž i Čehov: 12 jay’s!');
  expect(transcribeToString('қ ң ғ ө ү һ ә ҫ ӑ ҙ', 'iso9').normalize('NFD')).toBe(
    'k̦ n̦ ġ ô ù ḥ a̋ ș ă z̧'.normalize('NFD'),
  );
});

test('one sentence in two scripts has one transcription', () => {
  expect(transcribeToString('Свако има право на живот, чак и ђак')).toBe(
    transcribeToString('Svako ima pravo na život, čak i đak'),
  );
  expect(transcribeToString('Ҳар бир киши яшаш')).toBe(transcribeToString('Har bir kishi yashash'));
});

test('Latin homoglyphs in Cyrillic text are normalised to Cyrillic', () => {
  const cyrillicOnly = 'Чӑваш чӗлхи ҫинчен сӑмах Москва һәм';
  expect(transcribeToString('Чăваш чĕлхи çинчен căмax Mocквa hәм', 'letters')).toBe(
    transcribeToString(cyrillicOnly, 'letters'),
  );
  expect(transcribeToString(`${cyrillicOnly} Google`, 'letters')).toContain('google');
});

test.each(['sounds', 'letters'])('Arabic marks, tatweel, joiners and letter forms are normalised in %s', (alphabet) => {
  expect(transcribeToString('كِتَابٌ كتـــاب کتاب ﻛﺘﺎﺏ', alphabet)).toBe(
    transcribeToString('كتاب كتاب كتاب كتاب', alphabet),
  );
  expect(transcribeToString('می\u200cگفت', alphabet)).toBe(transcribeToString('ميگفت', alphabet));
});

test('IPA is detected, and its accents are dropped', () => {
  expect(transcribeToString('ˈt͡ʃʰaːj ˈd̪ʲẽn̥ ʃyx dʒɪɾ')).toBe('ʧaj den ʃyx ʤir');
  expect(transcribeToString('kʰã̰ː', 'letters')).toBe('kʰã̰ː');
});

test('Turkish dotted and dotless I are case-folded separately', () => {
  expect(transcribeToString('IŞIK İstanbul ışık', 'letters')).toBe('ışık istanbul ışık');
});

test.each([
  ['fra', "l'école ceci jour", 'l ekole sesi ʒour'],
  ['ita', 'che', 'ke'],
  ['ces', 'chce jak', 'xʦe jak'],
  ['tur', 'ceza yok', 'ʤeza jok'],
  ['tuk_latn', 'ýyl jaý', 'jɨl ʤaj'],
])('the orthographic conventions of %s are detected from its text', (code, words, sounds) => {
  expect(transcribeToString(`${words}\n${readDeclaration(code)}`).slice(0, sounds.length)).toBe(sounds);
});

test('edits override the tables and can define a multi-letter grapheme', () => {
  expect(
    transcribeToString('maxa narza', 'sounds', [
      ['x', 'tʃ'],
      ['rz', 'ʒ'],
      ['m', ''],
    ]),
  ).toBe('aʧa naʒa');
  expect(transcribeToString('constructor __proto__', 'iso9', [['__proto__', 'p']])).toBe('constructor p');
});

test('the inventory counts each grapheme and lists its variant spellings', () => {
  const inventory = computeGraphemeInventory(transcribeText('шӑпа шăпа Шӑл', 'sounds'));
  expect(inventory.find(({ key }) => key === 'ӑ')).toMatchObject({ count: 3, transcription: 'ə', variants: ['ă'] });
  expect(inventory.find(({ key }) => key === 'ш')).toMatchObject({ count: 3, transcription: 'ʃ', variants: [] });
});

test('any text is transcribed into known sounds, and passages cover every word once', () => {
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme', passageSize: 'large' }));
  fc.assert(
    fc.property(
      texts,
      fc.constantFrom(...ALPHABETS),
      fc.integer({ min: 1, max: 50 }),
      (text, alphabet, passageSize) => {
        expect([...transcribeToString(text)].filter((sound) => !`${SOUNDS} `.includes(sound))).toEqual([]);
        const transcript = transcribeText(text, alphabet);
        const covered = splitPassages(transcript, passageSize).flatMap((passage) => getWordIds(transcript, passage));
        expect(covered).toEqual(getWordIds(transcript, [0, Infinity]));
      },
    ),
  );
});
