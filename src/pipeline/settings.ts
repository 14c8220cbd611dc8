// A study declares each setting once. The page's fields, the command-line options, the tables in the docs and the
// validation of library calls are all derived from that declaration.
import * as v from 'valibot';
import { InputError } from '../core/errors';
import type { MessageCode } from '../core/message';

interface SettingBase {
  /** The label of its field in the page. */
  label?: MessageCode;
  /** One line of help for the page, the command line and the docs. */
  description: MessageCode;
  /** Its command-line option, such as `--dim <number>`. A boolean's is `--name` or `--no-name`. */
  option?: string;
}

export interface NumberSetting extends SettingBase {
  type: 'integer' | 'number';
  min: number;
  max: number;
  /** Whether null is allowed. It stands for an automatic value or for no limit. */
  nullable?: boolean;
}

export interface ChoiceSetting<Value = string> extends SettingBase {
  type: 'choice';
  values: readonly Value[];
}

export interface BooleanSetting extends SettingBase {
  type: 'boolean';
}

/** A structured value. Each front end has its own control for it. */
export interface CustomSetting<Value = unknown> extends SettingBase {
  type: 'custom';
  schema: v.GenericSchema<unknown, Value>;
}

/** A nested object of settings. */
export interface SettingGroup<Values = Record<string, unknown>> {
  type: 'group';
  settings: SettingsSchema<Values>;
}

export type Setting = NumberSetting | ChoiceSetting | BooleanSetting | CustomSetting;

type SettingFor<Value> =
  | CustomSetting<Value>
  | ([Value] extends [number | null] ? NumberSetting : never)
  | ([Value] extends [string] ? ChoiceSetting<Value> : never)
  | ([Value] extends [boolean] ? BooleanSetting : never)
  | ([Value] extends [object] ? SettingGroup<Value> : never);

/** Declares every field of `Values`. Write `const SCHEMA = { ... } satisfies SettingsSchema<Values>`. */
export type SettingsSchema<Values> = { [Name in keyof Values]-?: SettingFor<Values[Name]> };

/** The schema of any study's settings. */
export interface AnySettingsSchema {
  [name: string]: Setting | { type: 'group'; settings: AnySettingsSchema };
}

/** Some of `Values`, at any depth of plain objects. */
export type PartialSettings<Values> = {
  [Name in keyof Values]?: Values[Name] extends readonly unknown[] ? Values[Name] : Partial<Values[Name]>;
};

/** Returns the settings of `schema` and of its groups, each with its path in the settings object. */
export function listSettings(schema: AnySettingsSchema): { path: string[]; setting: Setting }[] {
  return Object.entries(schema).flatMap(([name, setting]) =>
    setting.type === 'group'
      ? listSettings(setting.settings).map((member) => ({ ...member, path: [name, ...member.path] }))
      : { path: [name], setting },
  );
}

/** Returns the validator of one setting's value. */
export function createValidator(setting: AnySettingsSchema[string]): v.GenericSchema {
  switch (setting.type) {
    case 'group':
      return createSettingsValidator(setting.settings);
    case 'custom':
      return setting.schema;
    case 'boolean':
      return v.boolean();
    case 'choice':
      return v.picklist(setting.values);
    default: {
      const inRange = v.pipe(v.number(), v.minValue(setting.min), v.maxValue(setting.max));
      const number = setting.type === 'integer' ? v.pipe(inRange, v.integer()) : inRange;
      return setting.nullable ? v.nullable(number) : number;
    }
  }
}

/** Returns the validator of a complete settings object. It rejects unknown names. */
function createSettingsValidator(schema: AnySettingsSchema): v.GenericSchema {
  return v.strictObject(
    Object.fromEntries(Object.entries(schema).map(([name, setting]) => [name, createValidator(setting)])),
  );
}

/** Throws an `InputError` that names the first setting in `values` that `schema` does not allow. */
export function validateSettings(schema: AnySettingsSchema, values: unknown): void {
  const [issue] = v.safeParse(createSettingsValidator(schema), values).issues ?? [];
  if (!issue) return;
  const name = v.getDotPath(issue) ?? 'settings';
  if (issue.expected === 'never') throw new InputError('common.unknownSetting', { name });
  throw new InputError('common.invalidSetting', {
    name,
    value: issue.received,
    expected: issue.expected ?? issue.type,
  });
}

/** Returns `base` with the defined values of `changes`. Groups are merged member by member. */
export function mergeSettings<Values extends object>(
  schema: AnySettingsSchema,
  base: Values,
  changes: PartialSettings<Values>,
): Values {
  const merged = { ...base } as Record<string, unknown>;
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) continue;
    const setting = schema[name];
    merged[name] =
      setting?.type === 'group' ? mergeSettings(setting.settings, merged[name] as object, value as object) : value;
  }
  return merged as Values;
}
