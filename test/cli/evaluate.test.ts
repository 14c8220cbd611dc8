import { expect, test } from 'vitest';
import { runCli, useTemporaryDirectory } from '../support/cli';
import { getFixturePath, readFixture } from '../support/meaning';

const directory = useTemporaryDirectory();
const [vecPath, binPath, pairPath] = ['fasttext.vec', 'fasttext.bin', 'pairs.tsv'].map(getFixturePath);

test('evaluate prints gensim’s correlation under the column’s name', () => {
  const { spearman } = JSON.parse(readFixture('gensim.json'));
  expect(JSON.parse(runCli('evaluate', vecPath, pairPath, '--against', binPath, '--json').stdout)).toMatchObject({
    pairs: 60,
    covered: 57,
    spearman: { score: expect.closeTo(spearman, 6) },
    against: [{ model: binPath, covered: 60 }],
    comparisons: [{ column: 'score', pairs: 57 }],
  });
  expect(runCli('evaluate', vecPath, pairPath).stdout).toMatch(
    new RegExp(`All pairs .* 60 +57 +${spearman.toFixed(3)}`),
  );
});

test('--max-words does not change the rare-word groups', () => {
  const getGroupSizes = (...options) =>
    JSON.parse(runCli('evaluate', binPath, pairPath, '--json', ...options).stdout)
      .slices.filter(({ id }) => id.startsWith('rare-in'))
      .map((slice) => slice.pairs);
  expect([getGroupSizes(), getGroupSizes('--max-words', '5')]).toEqual(Array(2).fill([3, 0, 0, 0, 0, 57]));
});

test('with no pair covered, the correlation is null', () => {
  const { stdout } = runCli(
    'evaluate',
    vecPath,
    directory.write('other.csv', 'w1,w2,__proto__\nx,y,1\nx,z,2\n'),
    '--json',
  );
  expect(stdout).toContain('"covered":0,"composed":0,"spearman":{"__proto__":null}');
});

test('the setting options reach the report', () => {
  const options = '--unseen zero --ignore-case --seed 2 --margin 2.5'.split(' ');
  const slices = ['none', 'any'].flatMap((name) => ['--slice', `unseen-by:${vecPath}:${name}`]);
  const { stdout } = runCli('evaluate', vecPath, pairPath, ...options, ...slices, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ unseen: 'zero', pairs: 60, covered: 58 });
});

test.each([
  [() => [directory.write('cut.vec', readFixture('fasttext.vec').subarray(0, 500)), pairPath], /cut.vec, line \d+/],
  [() => [vecPath, directory.write('bad.csv', 'w1,w2,score\na,b,ten\n')], /bad.csv, line 2/],
  [() => [vecPath, pairPath, '--slice', 'subspace:SR'], /no slice “subspace:SR”/],
])('bad input ends with one message (%#)', (args, message) => {
  const { status, stdout, stderr } = runCli('evaluate', ...args());
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringMatching(message)]]);
});
