import i18next from 'i18next';
import { setErrorFormatter } from '../core/errors';
import type { DisplayText, MessageArguments, MessageCode, MessageParam } from '../core/message';
import { en } from './en';
import { tr } from './tr';

type EnglishCatalogue = typeof en;

declare module '../core/message' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface MessageCatalogue extends EnglishCatalogue {}
}

/** The name of each interface language in that language. */
export const LANGUAGE_NAMES = { en: 'English', tr: 'Türkçe' };
export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

const translator = i18next.createInstance();
void translator.init({
  lng: 'en',
  fallbackLng: 'en',
  initAsync: false,
  resources: { en: { translation: en }, tr: { translation: tr } },
  // Messages are only ever shown as text.
  interpolation: { escapeValue: false },
});

/** Returns the code of the interface language. */
export function getLocale(): string {
  return translator.language;
}

export function isLanguage(code: unknown): code is Language {
  return LANGUAGES.includes(code as Language);
}

/** Sets the interface language at once. A `code` that is not in `LANGUAGES` selects English. */
export function setLanguage(code: unknown): void {
  void translator.changeLanguage(isLanguage(code) ? code : 'en');
}

export function formatNumber(value: number, decimals = 0): string {
  return value.toLocaleString(getLocale(), {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    signDisplay: 'negative',
  });
}

/** Formats `fraction`, from 0 to 1, with at most `decimals` digits. */
export function formatPercent(fraction: number, decimals = 0): string {
  return fraction.toLocaleString(getLocale(), { style: 'percent', maximumFractionDigits: decimals });
}

function formatDuration(seconds: number): string {
  if (seconds < 90) return t('common.seconds', { value: Math.ceil(seconds) });
  if (seconds < 5400) return t('common.minutes', { value: Math.round(seconds / 60) });
  return t('common.hours', { value: formatNumber(seconds / 3600, 1) });
}

/** Formats `bytes` in decimal kilobytes, megabytes or gigabytes. */
export function formatBytes(bytes: number): string {
  const power = bytes >= 1e9 ? 3 : bytes >= 1e6 ? 2 : 1;
  const unit = ['kilobyte', 'megabyte', 'gigabyte'][power - 1];
  return (bytes / 1000 ** power).toLocaleString(getLocale(), { style: 'unit', unit, maximumFractionDigits: 1 });
}

/** Returns the name of the language `code` in the interface language. */
export function formatLanguageName(code: string): string {
  return new Intl.DisplayNames(getLocale(), { type: 'language' }).of(code) ?? code;
}

/** Returns the name of the ISO 15924 script `code` in the interface language. */
export function formatScriptName(code: string): string {
  return new Intl.DisplayNames(getLocale(), { type: 'script' }).of(code) ?? code;
}

// A template names one of these after a comma, as in `{{score, fixed(decimals: 2)}}`. i18next provides `number`.
const formatter = translator.services.formatter!;
formatter.add('fixed', (value, _language, { decimals }) => formatNumber(value, decimals));
formatter.add('percent', (value, _language, { decimals }) => formatPercent(value, decimals));
formatter.add('duration', (value) => formatDuration(value));
formatter.add('bytes', (value) => formatBytes(value));
formatter.add('language', (value) => formatLanguageName(value));
formatter.add('script', (value) => formatScriptName(value));

function formatParam(value: MessageParam): string | number | undefined {
  if (typeof value !== 'object') return value;
  return 'code' in value ? formatMessage(value) : value.map(formatParam).join(', ');
}

/** Translates `text` into the interface language. A string is returned unchanged. */
export function formatMessage(text: DisplayText): string {
  if (typeof text === 'string') return text;
  const { code, params = {} } = text;
  const replace = Object.fromEntries(Object.entries(params).map(([name, value]) => [name, formatParam(value)]));
  return translator.t(code, { replace, count: params.count as number | undefined });
}

/** Translates the message `code`. */
export function t<Code extends MessageCode>(code: Code, ...[params]: MessageArguments<Code>): string {
  return formatMessage({ code, params });
}

setErrorFormatter(formatMessage);
