import { isTextName } from './column-names';
import type { FormatName } from './read-context';

const FORMAT_BY_EXTENSION = new Map<string, FormatName>(
  Object.entries({
    ...({ csv: 'csv', tsv: 'csv', tab: 'csv', xlsx: 'xlsx', xlsm: 'xlsx', pdf: 'pdf', docx: 'docx' } as const),
    ...({ json: 'json', jsonl: 'jsonl', ndjson: 'jsonl', xml: 'xml', tei: 'xml' } as const),
    ...({ html: 'html', htm: 'html', xhtml: 'html', conllu: 'conllu', eaf: 'elan', textgrid: 'textgrid' } as const),
  }),
);

/** Common formats that have no reader. Some of them would otherwise be misread as plain text. */
export const UNSUPPORTED_EXTENSION =
  /^(doc|rtf|odt|pages|epub|xls|ods|numbers|parquet|tar|tgz|7z|rar|bz2|xz|zst|isogloss)$/;

/** Recordings and scans often accompany their transcripts, and quiet audio can be misdetected as UTF-16. */
export const MEDIA_EXTENSION = /^(wav|aiff?|flac|mp[34g]|m4a|mov|png|jpe?g|gif|tiff?|bmp|pfsx)$/;

export function getFormatByExtension(extension: string): FormatName | undefined {
  return FORMAT_BY_EXTENSION.get(extension);
}

/** Returns the format of a text file. `head`, its first characters, overrides a missing or unreliable `extension`. */
export function detectTextFormat(extension: string, head: string): FormatName {
  const extensionFormat = getFormatByExtension(extension);
  const start = head.trimStart();
  if (/^<doc id="[^\n]* (url|title)="[^\n]*>\s*\n/.test(start)) return 'wikiextractor';
  if (extensionFormat === 'json') return /^\{[^\n]*\}[ \t]*\n\s*\{/.test(start) ? 'jsonl' : 'json';
  if (extensionFormat === 'jsonl' && /^(\[\s*\{|\{\n)/.test(start)) return 'json';
  if (extensionFormat) return extensionFormat;
  if (/^\{\s*"/.test(start)) return 'jsonl';
  if (/^(<\?xml[^>]*>\s*)?<(!doctype html|html)/i.test(start)) return 'html';
  if (/^<(\?xml|TEI)/.test(start)) return start.includes('<ANNOTATION_DOCUMENT') ? 'elan' : 'xml';
  if (start.startsWith('File type = "ooTextFile')) return 'textgrid';
  if (/^(#.*\n)*1(-\d+)?(\t[^\t\n]+){9}\n/.test(start)) return 'conllu';
  // Spreadsheets save tab-separated tables as `.txt`.
  const headings = start.split('\n', 1)[0].split('\t', 100);
  return headings.length > 1 && headings.some(isTextName) ? 'csv' : 'text';
}
