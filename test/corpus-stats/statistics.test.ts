import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchConcordance } from '../../src/corpus-stats/concordance';
import { countFrequencies } from '../../src/corpus-stats/frequencies';
import { createWildcardMatcher } from '../../src/corpus-stats/query';
import { partitionByMetadata, partitionByPeriod } from '../../src/corpus/partition';
import { mapTokenStream } from '../../src/corpus/token-stream';
import { formatMessage } from '../../src/i18n';
import { createInputFile } from '../support/files';
import { importTestCorpus } from '../support/import';

const CSV = 'year,party,text\n1950,B,"The Schools, and a school."\n1923,A,The old school opened.\n,A,No date here';
const { view } = await importTestCorpus(createInputFile('a.csv', CSV));

test('wildcards agree with a regular expression', () => {
  const createStringArbitrary = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
  fc.assert(
    fc.property(createStringArbitrary('ab*?'), createStringArbitrary('ab'), (pattern, word) => {
      expect(createWildcardMatcher(pattern)(word)).toBe(
        new RegExp(`^${pattern.replaceAll('*', '.*').replaceAll('?', '.')}$`).test(word),
      );
    }),
    { numRuns: 1000 },
  );
  expect(createWildcardMatcher('(a*')('(ab')).toBe(true);
});

test('countFrequencies equals a brute-force count for every group', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'abA'), minLength: 1, maxLength: 2 });
  const rows = fc.array(fc.tuple(fc.integer({ min: 1900, max: 1903 }), fc.array(word, { minLength: 1 })), {
    minLength: 1,
  });
  await fc.assert(
    fc.asyncProperty(rows, async (documents) => {
      const csv = 'year,text\n' + documents.map(([year, words]) => `${year},${words.join(' ')}`).join('\n');
      const { view } = await importTestCorpus(createInputFile('a.csv', csv));
      const [{ byGroup }] = await countFrequencies(view, partitionByPeriod(view.corpus), [' A* ']);
      const expected = [...new Set(documents.map(([year]) => year))].sort().map((year) => {
        const words = documents.flatMap(([other, words]) => (other === year ? words : []));
        const count = words.filter((word) => /^a/i.test(word)).length;
        return { label: `${year}`, count, tokenCount: words.length, rate: (1e6 * count) / words.length };
      });
      expect(byGroup).toEqual(expected);
    }),
    { numRuns: 20 },
  );
});

test('a token stream wrapper on the lexicon reaches the counts', async () => {
  const [plural, singular] = ['schools', 'school'].map((word) => view.lexicon.words.indexOf(word));
  const wrapStream = (source) => mapTokenStream(source, (ids) => ids.map((id) => (id === plural ? singular : id)));
  const partition = partitionByMetadata(view.corpus, 'party');
  const countSchool = async (lexicon) =>
    (await countFrequencies({ ...view, lexicon }, partition, ['school']))[0].byGroup.map(({ count }) => count);
  expect(await countSchool(view.lexicon)).toEqual([1, 1]);
  expect(await countSchool({ ...view.lexicon, wrapStream })).toEqual([2, 1]);
});

test('searchConcordance returns the written forms by year, within the selection and the limit', async () => {
  const lines = await searchConcordance(view, 'SCHOOL*');
  expect(lines.map((line) => [formatMessage(line.document), line.year, line.before, line.word, line.after])).toEqual([
    ['a.csv, row 3', 1923, 'The old ', 'school', ' opened'],
    ['a.csv, row 2', 1950, 'The ', 'Schools', ', and a school'],
    ['a.csv, row 2', 1950, 'The Schools, and a ', 'school', ''],
  ]);
  expect(await searchConcordance(view, 'school*', { limit: 2 })).toHaveLength(2);
  const [{ selection }] = partitionByPeriod(view.corpus).groups;
  expect(await searchConcordance(view, 'school*', { selection })).toEqual([lines[0]]);
});

test('an aborted signal rejects both queries', async () => {
  const task = { signal: AbortSignal.abort(new Error('cancelled')) };
  await expect(searchConcordance(view, 'school', {}, task)).rejects.toThrow('cancelled');
  await expect(countFrequencies(view, partitionByPeriod(view.corpus), ['school'], task)).rejects.toThrow('cancelled');
});
