import { expect, test } from 'vitest';
import { createPairClassifier } from '../../src/lexical-change/discovery/classify-pair';
import { FrequencyTable } from '../../src/lexical-change/frequency/frequency-table';
import { InflectionIndex } from '../../src/lexical-change/ranking/inflection-index';

function classifyPair(oldText, newText, { logOddsRatio = 8, capitalization = [0, 0], otherCapitalization = 0 } = {}) {
  const words = [oldText, newText, ...Array.from({ length: 20 }, (_, index) => `other${index}`)];
  const capitalShares = Float32Array.from(words, (_, word) => capitalization[word] ?? otherCapitalization);
  const frequencies = new FrequencyTable({
    words,
    binStarts: [0, 1],
    binTokens: [1],
    binCounts: new Uint32Array(22).fill(1),
    capitalShares,
  });
  return createPairClassifier(frequencies, new InflectionIndex(frequencies))({ oldWord: 0, newWord: 1, logOddsRatio });
}

test('a pair is classified by its orthography', () => {
  expect(classifyPair('mektep', 'okul')).toBe('replacement');
  expect(classifyPair('kitab', 'kitap')).toBe('respelling');
  expect(classifyPair('koy', 'köy')).toBe('ocr');
  expect(classifyPair('modem', 'modern')).toBe('ocr');
  expect(classifyPair('unsur', 'unsuru')).toBe('inflection');
  expect(classifyPair('gönderip', 'gönderin', { logOddsRatio: 3 })).toBe('inflection');
  expect(classifyPair('lincoln', 'reagan', { capitalization: [1, 1] })).toBe('name');
});

test('capitalization does not indicate a proper noun in a language that capitalizes all nouns', () => {
  expect(classifyPair('oheim', 'onkel', { capitalization: [1, 1], otherCapitalization: 1 })).toBe('replacement');
});
