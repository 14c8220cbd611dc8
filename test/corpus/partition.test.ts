import { expect, test } from 'vitest';
import { partitionByMetadata, partitionByPeriod, selectPeriods } from '../../src/corpus/partition';
import { formatPeriod, parsePeriods, resolvePeriods } from '../../src/corpus/periods';
import { createInputFile } from '../support/files';
import { importTestCorpus } from '../support/import';

const CSV = 'year,party,text\n1950,B,a b c\n1923,A,d e\n,A,f\n1925,,g h\n1951,A,i j';
const { corpus } = (await importTestCorpus(createInputFile('a.csv', CSV))).view;
const listGroups = ({ groups }) => groups.map(({ label, documents }) => [label, documents]);

test('parsePeriods accepts common separators, and reports invalid ranges', () => {
  expect(parsePeriods('1996 – 2020; 1908-1925 1950').map(formatPeriod)).toEqual(['1908-1925', '1950', '1996-2020']);
  expect(() => parsePeriods('1925-1908')).toThrow('“1925-1908” is not a range');
  expect(() => parsePeriods('1900-1950,1950-1960')).toThrow('1900-1950 and 1950-1960 overlap');
});

test('equal periods start on a round year and skip the empty ones', () => {
  expect(resolvePeriods({ years: 5 }, [1922, null, 1924, 1936]).map(formatPeriod)).toEqual(['1920-1924', '1935-1936']);
});

test('partitionByPeriod is ordered, keeps empty periods, and omits undated documents', () => {
  const partition = partitionByPeriod(corpus, parsePeriods('1920-1929 1930-1939 1950-1959'));
  expect(partition.isOrdered).toBe(true);
  expect(listGroups(partition)).toEqual([
    ['1920-1929', [1, 3]],
    ['1930-1939', []],
    ['1950-1959', [0, 4]],
  ]);
});

test('partitionByMetadata is unordered, omits empty values, and rejects an unknown column', () => {
  const partition = partitionByMetadata(corpus, 'party');
  expect(partition.isOrdered).toBe(false);
  expect(listGroups(partition)).toEqual([
    ['B', [0]],
    ['A', [1, 2, 4]],
  ]);
  expect(() => partitionByMetadata(corpus, 'genre')).toThrow('no metadata column “genre”');
});

test('filters and the token cap apply to groups and to their union', () => {
  const periods = parsePeriods('1920-1929 1950-1959');
  const options = { filters: [{ column: 'party', values: ['A'] }], cap: 1 };
  const ranges = [
    { document: 1, start: 3, end: 4 },
    { document: 4, start: 8, end: 9 },
  ];
  expect(partitionByPeriod(corpus, periods, options).groups.map(({ selection }) => selection[0].ranges[0])).toEqual(
    ranges,
  );
  expect(selectPeriods(corpus, periods, options)).toEqual([{ block: 0, ranges }]);
});
