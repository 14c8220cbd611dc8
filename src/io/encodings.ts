/** Maps the WHATWG label of each supported encoding to its name in jschardet. */
const DETECTOR_NAMES = {
  'utf-8': 'utf-8',
  'utf-16le': 'utf-16-le',
  'utf-16be': 'utf-16-be',
  'windows-1250': 'cp1250',
  'windows-1251': 'cp1251',
  'windows-1252': 'cp1252',
  'windows-1253': 'cp1253',
  'windows-1254': 'cp1254',
  'windows-1255': 'cp1255',
  'windows-1256': 'cp1256',
  'windows-1257': 'cp1257',
  'windows-874': 'cp874',
  'iso-8859-2': 'iso8859-2',
  'iso-8859-5': 'iso8859-5',
  'iso-8859-6': 'iso8859-6',
  'koi8-r': 'koi8-r',
  ibm866: 'cp866',
  macintosh: 'mac-roman',
  gb18030: 'gb18030',
  big5: 'big5hkscs',
  shift_jis: 'cp932',
  'euc-jp': 'euc_jis_2004',
  'euc-kr': 'cp949',
};

export const ENCODINGS = Object.keys(DETECTOR_NAMES) as (keyof typeof DETECTOR_NAMES)[];

/**
 * Returns whether `sample` is UTF-8 with at most a few invalid bytes and control characters. jschardet would take such
 * a file for a code page or for UTF-16, and so corrupt all of its text.
 */
function isUtf8(sample: Uint8Array): boolean {
  const text = new TextDecoder().decode(sample);
  const countMatches = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const invalidCount = countMatches(/\uFFFD/g);
  const isMostlyValid = invalidCount === 0 || invalidCount < 0.2 * countMatches(/[^\0-~]/g);
  return isMostlyValid && countMatches(/[^\t-\r -\uffff]/g) < 0.1 * text.length;
}

/** Returns the WHATWG label of the encoding of `sample`, or `undefined` if it is not text. */
export async function detectEncoding(sample: Uint8Array): Promise<string | undefined> {
  if (isUtf8(sample)) return 'utf-8';
  const [{ getBOMEncoding }, { chardet }] = await Promise.all([
    import('@exodus/bytes/encoding.js'),
    import('jschardet'),
  ]);
  // jschardet has separate names for encodings with a byte-order mark.
  const includeEncodings = [...Object.values(DETECTOR_NAMES), 'utf-8-sig', 'utf-16'];
  const { encoding } = chardet.detect(sample, { includeEncodings, compatNames: false });
  if (!encoding) return undefined;
  return getBOMEncoding(sample) ?? ENCODINGS.find((label) => DETECTOR_NAMES[label] === encoding);
}
