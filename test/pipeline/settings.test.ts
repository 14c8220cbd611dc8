import { Command } from 'commander';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addSettingOptions, readSettingOptions } from '../../src/cli/settings-options';
import { mergeSettings, validateSettings } from '../../src/pipeline/settings';

const description = 'common.cancel';
const SCHEMA = {
  minCount: { type: 'integer', min: 1, max: 9, nullable: true, description, option: '--min-count <number>' },
  mode: { type: 'choice', values: ['a', 'b'], description, option: '--mode <name>' },
  heldOut: { type: 'boolean', description, option: '--no-held-out' },
  energy: {
    type: 'group',
    settings: {
      alpha: { type: 'number', min: 0, max: 1, description, option: '--alpha <number>' },
      k: { type: 'integer', min: 1, max: 5, description },
    },
  },
};
const DEFAULTS = { minCount: null, mode: 'a', heldOut: true, energy: { alpha: 0.5, k: 2 } };

function parseOptions(...args) {
  const command = addSettingOptions(new Command().exitOverride().configureOutput({ writeErr() {} }), SCHEMA);
  return readSettingOptions(command.parse(args, { from: 'user' }), SCHEMA);
}

function isAccepted(check) {
  try {
    check();
    return true;
  } catch {
    return false;
  }
}

test('only the options that were given override a setting', () => {
  expect(parseOptions()).toEqual({});
  const given = parseOptions('--min-count', '3', '--no-held-out', '--alpha', '.25');
  expect(mergeSettings(SCHEMA, DEFAULTS, given)).toEqual({
    minCount: 3,
    mode: 'a',
    heldOut: false,
    energy: { alpha: 0.25, k: 2 },
  });
});

test('the command line and the library accept the same numbers', () => {
  fc.assert(
    fc.property(fc.integer({ min: -8, max: 44 }), (quarters) => {
      const value = quarters / 4;
      const expected = [Number.isInteger(value) && value >= 1 && value <= 9, value >= 0 && value <= 1];
      const changes = [{ minCount: value }, { energy: { alpha: value } }];
      expect(['--min-count', '--alpha'].map((option) => isAccepted(() => parseOptions(`${option}=${value}`)))).toEqual(
        expected,
      );
      expect(
        changes.map((change) => isAccepted(() => validateSettings(SCHEMA, mergeSettings(SCHEMA, DEFAULTS, change)))),
      ).toEqual(expected);
    }),
  );
});

test('a fraction may have a sign or an exponent, but not be empty', () => {
  for (const text of ['+0.5', '5e-1', '0.05e+1'])
    expect(parseOptions('--alpha', text)).toEqual({ energy: { alpha: 0.5 } });
  expect(() => parseOptions('--alpha', '')).toThrow('from 0 to 1');
});

test('an error names the setting and its value', () => {
  expect(() => validateSettings(SCHEMA, { ...DEFAULTS, energy: { alpha: 7, k: 2 } })).toThrow(
    '“energy.alpha” is 7; expected <=1',
  );
  expect(() => validateSettings(SCHEMA, { ...DEFAULTS, mincount: 2 })).toThrow('no setting “mincount”');
});
