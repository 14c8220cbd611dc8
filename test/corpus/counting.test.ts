import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORM_SHIFT, MID_SENTENCE, splitTerminatedLines, STARTS_LINE } from '../../src/corpus/corpus';
import { CorpusBuilder } from '../../src/corpus/corpus-builder';
import { buildLexicon } from '../../src/corpus/lexicon';
import { createSpellingNormalizer, getDefaultSpelling } from '../../src/corpus/spelling';
import { splitWords } from '../../src/corpus/tokenizer/tokenize';
import { Random } from '../../src/numeric/random';

const RUN = /(?!\u0640)[\p{L}\p{Nd}](?:['’`\u00ad]?[\p{L}\p{Nd}\p{M}])*/gu;
const segmenter = new Intl.Segmenter('und', { granularity: 'word' });

/** The word rules as a regular expression, with each word's flags. */
function tokenizeByRegex(text) {
  const spans = [...text.matchAll(RUN)].flatMap(({ 0: run, index }) =>
    /\p{sc=Han}/u.test(run)
      ? [...segmenter.segment(run)].map((part) => [part.segment, index + part.index])
      : /(?!\u0640)\p{L}/u.test(run)
        ? [[run, index]]
        : [],
  );
  let end = 0;
  return spans
    .filter(([word]) => word.length <= 100 && /\p{L}/u.test(word))
    .map(([word, start]) => {
      const gap = end === 0 ? '\n' : text.slice(end, start);
      end = start + word.length;
      return [word, gap.includes('\n') ? STARTS_LINE : gap === ' ' ? MID_SENTENCE : 0];
    });
}

function countOccurrences(words) {
  const counts = new Map();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts];
}

async function buildCorpus(texts) {
  const blocks = [];
  const builder = new CorpusBuilder(async (block) => void blocks.push(block));
  for (const text of texts) await builder.addDocument({ name: '', year: null, metadata: [], text });
  const corpus = await builder.finish();
  const forms = splitTerminatedLines(corpus.forms);
  const words = blocks.flatMap(({ tokens }) => Array.from(tokens, (token) => [forms[token >> FORM_SHIFT], token & 3]));
  return { corpus, forms, blocks, words };
}

async function* streamChunks(chunks) {
  yield* chunks;
}

const units = [..."aAIİşâ𝒳7'’`\u00ad\u0301\u0640ʼﷺ我们   -.“\u00a0\n\0😀", 'b'.repeat(15), '𝒳'.repeat(49)];
const documents = fc.array(fc.array(fc.string({ unit: fc.constantFrom(...units), maxLength: 40, size: 'max' })));

test('tokens, forms, counts and the lexicon agree with a regular expression and a map', async () => {
  await fc.assert(
    fc.asyncProperty(documents, async (chunked) => {
      const texts = chunked.map((chunks) => chunks.join(''));
      const { corpus, forms, words } = await buildCorpus(
        chunked.map((chunks, index) => (index % 2 ? texts[index] : streamChunks(chunks))),
      );
      expect(words).toEqual(texts.flatMap(tokenizeByRegex));
      const written = words.map(([word]) => word);
      expect(texts.flatMap(splitWords)).toEqual(written);
      expect(forms.map((form, id) => [form, corpus.formCounts[id]])).toEqual(countOccurrences(written));

      const normalizeForm = (form) =>
        createSpellingNormalizer(getDefaultSpelling('tr'))(form).replaceAll(' ', '') || form;
      const lexicon = buildLexicon(corpus, getDefaultSpelling('tr'));
      expect(lexicon.words.map((word, id) => [word, lexicon.counts[id]])).toEqual(
        countOccurrences(written.map(normalizeForm)).sort((a, b) => b[1] - a[1]),
      );
      expect(Array.from(lexicon.wordIdByForm, (id) => lexicon.words[id])).toEqual(forms.map(normalizeForm));
    }),
  );
});

test('a text of many blocks and many forms is counted whole, and each block holds the words of its tokens', async () => {
  const random = new Random(1);
  const written = Array.from({ length: 300_000 }, () => `𝒳${random.nextInt(random.nextInt(200_000) + 1).toString(36)}`);
  const { corpus, forms, blocks, words } = await buildCorpus([written.join(' ')]);
  expect(blocks.length).toBeGreaterThan(2);
  expect(words.map(([word]) => word).join()).toBe(written.join());
  expect(blocks.flatMap(({ text }) => splitWords(new TextDecoder().decode(text))).join()).toBe(written.join());
  expect(forms.map((form, id) => [form, corpus.formCounts[id]]).join()).toBe(countOccurrences(written).join());
  const { words: folded, wordIdByForm } = buildLexicon(corpus, getDefaultSpelling('en'));
  expect(Array.from(wordIdByForm, (id) => folded[id]).join()).toBe(forms.join().replaceAll('𝒳', 'x'));
});

test('a text without spaces fits its blocks', async () => {
  const { words } = await buildCorpus([`ş${'ş-'.repeat(900_000)}`]);
  expect(words.length).toBeGreaterThanOrEqual(900_000);
});
