import { mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, useTemporaryDirectory } from '../support/cli';
import { computeSoundDistances, readDeclaration } from '../support/varieties';

const directory = useTemporaryDirectory();
const TEXTS = {
  tr: readDeclaration('tur'),
  az: readDeclaration('azj_cyrl'),
  kk: readDeclaration('kaz'),
  en: readDeclaration('eng'),
};
const files = Object.entries(TEXTS).map(([name, text]) => directory.write(`${name}.udhr.txt`, text));
const runJson = (...args) => JSON.parse(runCli('place', ...args, '--json').stdout);

test('the default gives the method’s distances, the requested tests, and the export files', () => {
  const [names, distance] = [Object.keys(TEXTS), computeSoundDistances(Object.values(TEXTS))];
  const cubed = distance.map((row, variety) => [names[variety], ...row.map((value) => value ** 3)]);
  const against = directory.write('own.csv', [['', ...names], ...cubed].join('\n'));
  const sample = directory.write('sample.txt', 'The children went outputDirectory of their houses in the morning.');
  const outputDirectory = join(directory.path, 'out');
  const result = runJson(...files, '--against', against, '--identify', sample, '--out', outputDirectory);
  expect(result.varieties).toEqual(names);
  expect(result.distance).toEqual(distance);
  expect(result.mantel.against.spearman).toBeCloseTo(1, 10);
  expect(result.nearest[0].variety).toBe('en');
  expect(readdirSync(outputDirectory)).toEqual(
    expect.arrayContaining(['distances.csv', 'tree.nwk', 'distances.nex', 'map.geojson']),
  );
});

test('the published distance is the mean of the two directions, and options override the preset', () => {
  const { distance, perplexity } = runJson(...files, '--preset', 'thesis');
  expect(perplexity[0][1]).not.toBeCloseTo(perplexity[1][0]);
  expect(distance[0][1]).toBeCloseTo((perplexity[0][1] + perplexity[1][0]) / 2, 10);
  expect(runJson(...files, '--preset', 'thesis', '--order', '2').perplexity[0][0]).toBeGreaterThan(
    2 * perplexity[0][0],
  );
});

test('threads do not change the numbers', () => {
  const longFiles = Object.entries(TEXTS).map(([name, text]) =>
    directory.write(`${name}.longFiles.txt`, `${text}\n`.repeat(50)),
  );
  const [one, two] = ['1', '2'].map((threads) =>
    runJson(...longFiles, '--preset', 'thesis', '--order', '10', '--threads', threads),
  );
  expect(two.perplexity).toEqual(one.perplexity);
});

test('varieties without coordinates or a matrix row are named', () => {
  const allFiles = [...files, directory.write('Muğla.txt', readDeclaration('gag'))];
  const places = directory.write('places.csv', 'name,lat,lon\ntr,39,33\naz,40,48\nkk,50,70\nen,52,0\nMugla,37,28');
  const against = directory.write('partial.csv', ',tr,az,kk\ntr,0\naz,1,0\nkk,3,2,0');
  const args = [...allFiles, '--places', places, '--against', against];
  const { stdout, stderr } = runCli('place', ...args);
  expect(stderr).toContain('has no coordinates for: Muğla.');
  expect(stdout).toMatch(/having no place: Muğla\.\n.*in the matrix: en, Muğla\./);
  expect(runJson(...args).mantel).toMatchObject({
    geography: { omitted: ['Muğla'] },
    against: { omitted: ['en', 'Muğla'] },
  });
});

test('without --json the matrices are tables', () => {
  expect(runCli('place', ...files).stdout).toMatch(/^Distance\nVariety +tr +az +kk +en\ntr +0\.000 +0\.\d{3}/);
});

test.each([
  [[files[0]], 'at least two'],
  [[files[0], directory.write('blank.txt', '\n')], '“blank” is empty'],
  [[...files, '--error-rates'], 'same number of lines'],
  [[...files, '--order', '11'], 'from 1 to 10'],
])('bad input %# exits with an error message', (args, message) => {
  const { status, stdout, stderr } = runCli('place', ...args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain('    at ');
});

test('an unreadable file is an error if it is named, and a warning if it is in a directory', () => {
  mkdirSync(join(directory.path, 'texts'));
  const brokenFile = directory.write('texts/broken.txt.gz', 'not gzip');
  expect(runCli('place', ...files, brokenFile)).toMatchObject({ status: 1, stdout: '' });
  expect(runCli('place', ...files, dirname(brokenFile))).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('broken.txt.gz'),
  });
});
