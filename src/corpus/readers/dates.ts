const YEAR_OR_COMPACT_DATE = /(?<!\d)(1\d{3}|20\d\d)(?:(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])(?:\d{4}|\d{6})?)?(?!\d)/g;
const TWO_DIGIT_YEAR =
  /^(?:\p{L}+\.?,? )?(?:(?:[0-2]?\d|3[01])[-./ ]+[\p{L}\d]{1,12}[-./, ]+|\p{L}+[-./ ]+(?:\d\d?\p{L}*[-./, ]+)?|(?:0?\d|1[0-2])\/)?['’]?(\d\d)\.?$/u;

/** Converts Arabic-Indic and Persian digits, whose code points both hold the value in their low four bits. */
function toLatinDigits(text: string): string {
  return text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) & 15));
}

/** Removes the time of day, since fractional seconds and time zones can resemble years. */
function removeTime(date: string): string {
  return toLatinDigits(date)
    .replace(/[T\s]\d\d?:\d\d\S*(\s[AP]M)?(\s(GMT|UTC)?[+-]\d{4})?/i, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Returns the year if `text` contains exactly one, either alone or in a compact date such as `19231029`. */
function findSingleYear(text: string): number | undefined {
  const years = new Set(Array.from(text.matchAll(YEAR_OR_COMPACT_DATE), (match) => Number(match[1])));
  return years.size === 1 ? [...years][0] : undefined;
}

/** Returns the year of `date`, whose day, month and year may be in any order, and whose month may be a name. */
export function parseYear(date: string): number | undefined {
  const day = removeTime(date);
  // Spreadsheets write a year that is formatted as a number with a thousands separator.
  if (/^([1-9]\d\d|1[., ]\d{3}|2[., ]0\d\d)$/.test(day)) return Number(day.replace(/\D/, ''));
  return findSingleYear(day) ?? (Number(/^0?([1-9]\d\d)-\d\d-\d\d$/.exec(day)?.[1]) || undefined);
}

/** Returns the year of a Unix time in seconds or milliseconds. Identifiers look alike, so use it only on date columns. */
export function parseTimestampYear(date: string): number | undefined {
  const digits = /^-?(\d{9,13})(\.\d+)?$/.exec(date)?.[1];
  return digits ? new Date(Number(date) * (digits.length > 10 ? 1 : 1000)).getUTCFullYear() : undefined;
}

/** Converts a spreadsheet serial date (days since 1899-12-30) to ISO 8601. Returns any other text unchanged. */
export function convertSerialDate(date: string): string {
  if (!/^\d{1,5}([.,]\d+)?$/.test(date)) return date;
  return new Date(Date.UTC(1899, 11, 30 + parseInt(date))).toISOString().slice(0, 10);
}

/** Returns the two-digit year of a date such as `29.10.23`, `Oct-23` or `23`. */
export function parseTwoDigitYear(date: string): number | undefined {
  const digits = date.length < 50 ? TWO_DIGIT_YEAR.exec(removeTime(date))?.[1] : undefined;
  return digits === undefined ? undefined : Number(digits);
}

export function expandTwoDigitYear(twoDigits: number, centuryFrom: number): number {
  return centuryFrom + ((twoDigits - (centuryFrom % 100) + 100) % 100);
}

/** Returns the date in the last segment of `path` that contains one. */
export function findPathDate(path: string[]): string | undefined {
  for (const name of path.map(toLatinDigits).reverse()) {
    const date =
      findSingleYear(name) ?? /(?<![\d.-])(?:[0-2]\d|3[01])([-.])(?:[0-2]\d|3[01])\1\d\d(?![-.]?\d)/.exec(name)?.[0];
    if (date) return String(date);
  }
  return undefined;
}
