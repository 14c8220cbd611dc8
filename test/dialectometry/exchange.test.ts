import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toGeoJson } from '../../src/dialectometry/exchange/geojson';
import { toNewick, toNexus } from '../../src/dialectometry/exchange/phylogeny';
import { readCoordinates } from '../../src/dialectometry/exchange/read-coordinates';
import { readDistanceMatrix } from '../../src/dialectometry/exchange/read-matrix';
import { computeDistanceKm } from '../../src/dialectometry/geography/coordinates';
import { findKnownVariety } from '../../src/dialectometry/geography/gazetteer';
import { computeSimilarityLinks } from '../../src/dialectometry/geography/links';
import { formatCsv } from '../../src/i18n/tables';
import { createSymmetricMatrix } from '../../src/language-distance/square-matrix';
import { createMatrixTable } from '../../src/studies/place/exports';
import { createInputFile } from '../support/files';

const createCoordinates = (latitude, longitude) => ({ latitude, longitude });
const parseCoordinates = (text) => readCoordinates(createInputFile('places.csv', text), ['Ankara', 'Lima', 'Oslo']);
const parseMatrix = (text, names = ['a', 'b', 'c']) => readDistanceMatrix(createInputFile('matrix.csv', text), names);

test('kilometres follow the great circle', () => {
  expect(computeDistanceKm(createCoordinates(0, 10), createCoordinates(90, 0))).toBeCloseTo(10_007.56, 1);
  expect(computeDistanceKm(createCoordinates(51.5074, -0.1278), createCoordinates(48.8566, 2.3522))).toBeCloseTo(
    343.6,
    0,
  );
});

test('a known variety is found by code or name, if the script matches', () => {
  for (const name of ['tr', 'TUR', 'turkish']) expect(findKnownVariety(name, 'Latn').longitude).toBeCloseTo(33, 0);
  expect(findKnownVariety('lav', 'Latn').latitude).toBeGreaterThan(55);
  expect(findKnownVariety('lav', 'Arab').latitude).toBeLessThan(35);
  for (const name of ['my village', '007', 'ido', '__proto__']) expect(findKnownVariety(name, 'Latn')).toBeUndefined();
});

test('similarity runs from the farthest pair to the nearest, in bands', () => {
  const distance = [
    [0, 1, 5],
    [1, 0, 3],
    [5, 3, 0],
  ];
  const links = computeSimilarityLinks(
    distance,
    [createCoordinates(0, 0), createCoordinates(1, 1), createCoordinates(2, 2)],
    [25, 50, 75],
  );
  expect(links.map(({ similarity, band }) => [similarity, band])).toEqual([
    [0, 0],
    [50, 2],
    [100, 3],
  ]);
  expect(
    computeSimilarityLinks(distance, [undefined, createCoordinates(1, 1), createCoordinates(2, 2)], [50]),
  ).toMatchObject([{ a: 1, b: 2, similarity: 50 }]);
});

test.each([
  'name,latitude,longitude\nAnkara,3.95E+01,32.25\nLima,-12,-77.5\nParis,48,2\nOslo,,\n',
  'My places\n\nID;LONG;LAT;Town\n1;32,25;39,5;ANKARA\n\n2;−77,5;−12;lima\n',
  'variety\tLatitude (°)\tLongitude (°)\nAnkara\t39°30′N\t32° 15\' 0" E\nLima\t12 S\t77.5W\n',
])('coordinates are read from %j', async (text) => {
  expect(await parseCoordinates(text)).toEqual([
    createCoordinates(39.5, 32.25),
    createCoordinates(-12, -77.5),
    undefined,
  ]);
});

test.each([
  ['Ankara,39,32\n', 'no columns headed'],
  ['name,lat,lon\nParis,48,2\n', 'names none'],
  ['name,lat,lon\nAnkara,139,32\n', 'row 2: “139” is not a latitude'],
  ['name,lat,lon\nAnkara,39,32 N\n', 'is not a longitude'],
  ['name,lat,lon\nAnkara,39,5,32,25\n', 'more cells'],
  ['name,lat,lon\nAnkara,39,32\nankara,1,2\n', 'already has a row'],
])('coordinates are rejected in %j', (text, cause) => expect(parseCoordinates(text)).rejects.toThrow(cause));

test.each([
  ',a,b,c\na,0,1.5,2\nb,1.5,0,3\nc,2,3,0\n',
  'Title\n\ncode;C;B;A;z\nC;0;;;9\nB;3;0;;9\nA;2;1,5;-;9\nz;9;9;9;0\n',
  '"a","b","c"\n"a",0,1,2\n"b",2,0,3\n"c",2,NA,0\n',
])('a matrix is read from %j', async (text) => {
  expect((await parseMatrix(text)).values).toEqual([
    [0, 1.5, 2],
    [1.5, 0, 3],
    [2, 3, 0],
  ]);
});

test.each([
  ['', 'at least three'],
  [',a,b\na,0,1\nb,1,0\n', 'at least three'],
  [',a,b,c\na,0,1,\nb,1,0,3\nc,,3,0\n', 'no value for “a” and “c”'],
  [',a,b,c\na,0,far,2\nb,1,0,3\nc,2,3,0\n', 'row 2: “far” is not a number'],
])('a matrix is rejected in %j', (text, cause) => expect(parseMatrix(text)).rejects.toThrow(cause));

test('an exported CSV matrix round-trips with any names', async () => {
  const names = ['=1+1', '__proto__', '<img src=x>', 'a, "b"'];
  const values = createSymmetricMatrix(4, (a, b) => a + b / 7);
  const csv = formatCsv(createMatrixTable(names, values, 3));
  expect(csv).not.toMatch(/(^|,|")=1/m);
  expect(await parseMatrix(csv, names)).toMatchObject({ names, values });
});

test('a corrupted table is read, or rejected with an InputError', async () => {
  const createCorruptedTextArbitrary = (text) =>
    fc
      .tuple(fc.nat(text.length), fc.nat(9), fc.string({ maxLength: 3 }))
      .map(([start, deleteCount, insertion]) => text.slice(0, start) + insertion + text.slice(start + deleteCount));
  const readCounts = { matrix: 0, places: 0 };
  const expectFinite = (reader, values) => {
    expect(values.every(Number.isFinite)).toBe(true);
    if (values.length > 0) readCounts[reader]++;
  };
  const expectInputError = (error) => expect(error.name).toBe('InputError');
  await fc.assert(
    fc.asyncProperty(
      createCorruptedTextArbitrary(',a,b,c\na,0,1,2\nb,1,0,3\nc,2,3,0\n'),
      createCorruptedTextArbitrary('name,lat,lon\nLima,-12,-77\n'),
      async (a, b) => {
        await parseMatrix(a).then(({ values }) => expectFinite('matrix', values.flat()), expectInputError);
        await parseCoordinates(b).then(
          (found) =>
            expectFinite(
              'places',
              found.flatMap((place) => Object.values(place ?? {})),
            ),
          expectInputError,
        );
      },
    ),
    { seed: 1, numRuns: 300 },
  );
  // Rejecting every table would satisfy the property.
  expect(Math.min(readCounts.matrix, readCounts.places)).toBeGreaterThan(5);
});

const createLeaf = (variety, length) => ({ variety, length, children: [] });
const TREE = {
  length: 0,
  children: [{ length: 0.5, support: 0.956, children: [createLeaf(0, 1), createLeaf(1, 2)] }, createLeaf(2, 0.25)],
};

test('Newick and NEXUS labels need no quotes', () => {
  const names = ['Uzbek (Latin)', "Hawai'i", 'Muğla_2'];
  const newick = '((Uzbek_Latin:1.000000,Hawai’i:2.000000)96:0.500000,Muğla_2:0.250000);';
  expect(toNewick(TREE, names)).toBe(newick);
  const nexus = toNexus(
    createSymmetricMatrix(3, (a, b) => a + b),
    TREE,
    names,
  );
  expect(nexus).toContain('TAXLABELS Uzbek_Latin Hawai’i Muğla_2;');
  expect(nexus).toContain('Muğla_2 2.000000 3.000000 0.000000\n');
  expect(nexus).toContain(newick);
});

test('any names give distinct labels that are single NEXUS words, and not numbers', () => {
  const name = fc.oneof(fc.string({ unit: 'binary-ascii' }), fc.constantFrom('a b', 'A_B', 'a_b_2', '1', 'NA', '()'));
  fc.assert(
    fc.property(fc.tuple(name, name, name), (names) => {
      const [, ...labels] = /^\(\((.+):1\.0+,(.+):2\.0+\)96:0\.50+,(.+):0\.250+\);$/.exec(toNewick(TREE, names));
      expect(new Set(labels.map((label) => label.toLowerCase())).size).toBe(3);
      for (const label of labels) expect(label).not.toMatch(/[\s\p{Cc}()[\]{}/\\,;:=*'"`+<>#-]|^(\d+|NA)$/u);
    }),
    { seed: 1 },
  );
});

test('GeoJSON has longitude first, and splits links at the antimeridian', () => {
  const coordinates = [createCoordinates(10, 170), createCoordinates(20, -170), undefined];
  const { features } = JSON.parse(
    toGeoJson(
      ['a', 'b', 'c'],
      coordinates,
      computeSimilarityLinks(
        createSymmetricMatrix(3, () => 1),
        coordinates,
        [50],
      ),
    ),
  );
  expect(features.map(({ geometry }) => geometry.coordinates)).toEqual([
    [170, 10],
    [-170, 20],
    [
      [
        [170, 10],
        [180, 15],
      ],
      [
        [-180, 15],
        [-170, 20],
      ],
    ],
  ]);
  expect(features[2].properties).toMatchObject({ from: 'a', to: 'b', distance: 1 });
});
