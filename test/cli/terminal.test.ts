import { expect, test } from 'vitest';
import { runCli, useTemporaryDirectory } from '../support/cli';
import { readDeclaration } from '../support/varieties';

const NAME = 'a\u001b[2J\u0007\u009b\r\u202e\nb';
const ESCAPED_NAME = String.raw`a\u001b[2J\u0007\u009b\u000d\u202e\u000ab`;
const RAW_CONTROL_CHARACTER = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;

const directory = useTemporaryDirectory();
const path = directory.write(`${NAME}.txt`, readDeclaration('tur'));
const otherPath = directory.write('en.txt', readDeclaration('eng'));

test.each([
  ['a table', ['place', path, otherPath], 'stdout'],
  ['progress', ['place', path, otherPath], 'stderr'],
  ['an input error', ['place', otherPath, directory.write(`${NAME}.empty.txt`, '')], 'stderr'],
  ['a list of files', ['inspect', path], 'stdout'],
  ['an error of time', ['time', `${NAME}.csv`], 'stderr'],
  ['an error of evaluate', ['evaluate', `${NAME}.vec`, `${NAME}.csv`], 'stderr'],
])('control characters are escaped in %s', (_, args, stream) => {
  const result = runCli(...args);
  expect(result[stream]).toContain(ESCAPED_NAME);
  expect(result.stdout + result.stderr).not.toMatch(RAW_CONTROL_CHARACTER);
});

test('control characters are escaped in a usage error', () => {
  expect(runCli('place', path, '--order', '\u001b[2J').stderr).toContain(String.raw`'\u001b[2J'`);
});

test('escaped JSON parses to the original name', () => {
  const { stdout } = runCli('place', path, otherPath, '--json');
  expect(stdout).not.toMatch(RAW_CONTROL_CHARACTER);
  expect(JSON.parse(stdout).varieties).toEqual([NAME, 'en']);
});
