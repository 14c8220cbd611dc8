// Derives a command's options from a study's settings schema.
import { InvalidArgumentError, Option, type Command } from 'commander';
import * as v from 'valibot';
import { t } from '../i18n';
import {
  createValidator,
  listSettings,
  type AnySettingsSchema,
  type PartialSettings,
  type Setting,
} from '../pipeline/settings';
import { createIntegerParser } from './options';

/** Parses the argument of a `custom` setting's option. `previous` is the value so far, if the option is repeated. */
export type OptionParser = (text: string, previous: never) => unknown;

function createSettingOption(setting: Setting, parser?: OptionParser): Option {
  const option = new Option(setting.option!, t(setting.description, {} as never));
  if (parser) return option.argParser(parser as (text: string, previous: unknown) => unknown);
  if (setting.type === 'choice') return option.choices(setting.values);
  if (setting.type === 'integer') return option.argParser(createIntegerParser(setting.min, setting.max));
  if (setting.type !== 'number') return option;
  return option.argParser((text) => {
    const value = text.trim() ? Number(text) : NaN;
    if (v.is(createValidator(setting), value)) return value;
    throw new InvalidArgumentError(t('cli.numberRange', { min: setting.min, max: setting.max }));
  });
}

/** Adds an option for each setting of `schema` that declares one. `parsers` are by setting name. */
export function addSettingOptions(
  command: Command,
  schema: AnySettingsSchema,
  parsers: Record<string, OptionParser> = {},
): Command {
  for (const { path, setting } of listSettings(schema)) {
    if (setting.option) command.addOption(createSettingOption(setting, parsers[path.at(-1)!]));
  }
  return command;
}

/** Returns the settings that were given on the command line. Defaults are absent, so they override no saved setting. */
export function readSettingOptions<Values>(command: Command, schema: AnySettingsSchema): PartialSettings<Values> {
  const entries = Object.entries(schema).flatMap(([name, setting]) => {
    if (setting.type === 'group') {
      const members = readSettingOptions(command, setting.settings);
      return Object.keys(members).length > 0 ? [[name, members]] : [];
    }
    const attribute = setting.option && new Option(setting.option).attributeName();
    return attribute && command.getOptionValueSource(attribute) === 'cli'
      ? [[name, command.getOptionValue(attribute)]]
      : [];
  });
  return Object.fromEntries(entries);
}
