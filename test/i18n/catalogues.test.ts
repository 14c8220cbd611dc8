import { afterEach, expect, test } from 'vitest';
import { formatMessage, formatNumber, formatPercent, setLanguage, t } from '../../src/i18n';
import { en } from '../../src/i18n/en';
import { formatCsv } from '../../src/i18n/tables';
import { tr } from '../../src/i18n/tr';

/** Returns each message's key with its placeholders. The command line is not translated. */
function listPlaceholders(catalogue, prefix = '') {
  return Object.entries(catalogue)
    .filter(([key]) => key !== 'cli')
    .flatMap(([key, value]) =>
      typeof value === 'string'
        ? `${prefix}${key} ${[...new Set(value.match(/{{.*?}}/g))].sort().join(' ')}`
        : listPlaceholders(value, `${prefix}${key}.`),
    )
    .sort();
}

afterEach(() => setLanguage('en'));

test('Turkish has the keys and placeholders of English', () => {
  expect(listPlaceholders(en)).toContain('common.seconds {{value}}');
  expect(listPlaceholders(tr)).toEqual(listPlaceholders(en));
});

test('numbers take the form of the language, and an unknown language gives English', () => {
  setLanguage('tr');
  expect([formatNumber(1234.5, 1), formatPercent(0.25)]).toEqual(['1.234,5', '%25']);
  expect(t('meaning.sets.pairs', { count: 1200 })).toBe('1.200 çift');
  setLanguage('xx');
  expect(t('meaning.sets.pairs', { count: 1200 })).toBe('1,200 pairs');
});

test('CSV is written as Excel expects it in the language', () => {
  const table = { columns: [{ label: 'a' }, { label: 'b' }], rows: [['=1+1', -0.5]] };
  expect(formatCsv(table)).toBe(`\ufeffa,b\r\n"'=1+1",-0.5`);
  setLanguage('tr');
  expect(formatCsv(table)).toBe(`\ufeffa;b\r\n"'=1+1";-0,5`);
});

test('parameters may be messages, lists and formatted numbers, and a user’s text is never interpreted', () => {
  const size = (name) => ({ code: 'storage.sized', params: { name, size: 2_500_000 } });
  expect(formatMessage({ code: 'common.verbatim', params: { text: [size('a'), 'b', 3] } })).toBe('“a” (2.5 MB), b, 3');
  for (const name of ['{{size}}', '$t(common.cancel)', '$&', '<b>'])
    expect(formatMessage(size(name))).toBe(`“${name}” (2.5 MB)`);
});
