import { InvalidArgumentError, Option } from 'commander';
import { BACKEND_OPTIONS, type BackendOption } from '../compute/runtime';
import { parseLanguageCode } from '../corpus/language';
import { t } from '../i18n';

export function createIntegerParser(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (!(value >= min && value <= max)) throw new InvalidArgumentError(t('cli.wholeNumber', { min, max }));
    return value;
  };
}

/** Collects the values of a repeatable option. */
export function appendValue(value: string, previous: string[] = []): string[] {
  return [...previous, value];
}

function parseLanguage(text: string): string {
  const code = parseLanguageCode(text);
  if (!code) throw new InvalidArgumentError(t('corpus.badLanguage'));
  return code;
}

export interface SharedOptions {
  preset: 'default' | 'thesis';
  backend: BackendOption;
  lang?: string;
  threads?: number;
  seed: number;
  json?: boolean;
  cache?: string;
}

/** Options that mean the same in every command that takes them. */
export const createOption: Record<keyof SharedOptions, () => Option> = {
  preset: () =>
    new Option('--preset <name>', t('cli.options.preset')).choices(['default', 'thesis']).default('default'),
  backend: () => new Option('--backend <name>', t('cli.options.backend')).choices(BACKEND_OPTIONS).default('auto'),
  lang: () => new Option('--lang <code>', t('cli.options.lang')).argParser(parseLanguage),
  threads: () => new Option('--threads <number>', t('cli.options.threads')).argParser(createIntegerParser(1, 256)),
  seed: () =>
    new Option('--seed <number>', t('cli.options.seed')).argParser(createIntegerParser(0, 2 ** 32 - 1)).default(1),
  json: () => new Option('--json', t('cli.options.json')),
  cache: () => new Option('--cache <directory>', t('cli.options.cache')),
};
