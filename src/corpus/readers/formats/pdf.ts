import { createMessage } from '../../../core/message';
// The legacy build also runs in Node 20 and in older browsers. With its worker imported, it parses on this thread.
import { getDocument, OPS, type PDFPageProxy as Page } from 'pdfjs-dist/legacy/build/pdf.mjs';
import 'pdfjs-dist/legacy/build/pdf.worker.mjs';
import { readBlob } from '../../../io/bytes';
import { withFormatError } from '../../../io/input-file';
import { InputError } from '../../../core/errors';
import { createFieldRecord, type FieldRecord } from '../document';
import type { ReadContext } from '../read-context';
import { joinPageLines } from './pdf-text';

const CONTEXT_LETTERS = 12;

/**
 * Returns the context before each soft hyphen on `page`. PDF.js omits soft hyphens from the text content, but keeps
 * them in the operator list.
 */
async function findSoftHyphenContexts(page: Page): Promise<Set<string>> {
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: 0 });
  const glyphs = argsArray.flatMap((args, index) => (fnArray[index] === OPS.showText ? args[0] : []));
  const parts = glyphs
    .map((glyph: { unicode?: string }) => glyph?.unicode ?? '')
    .join('')
    .split('\u00ad');
  return new Set(getTrailingContexts(parts).slice(0, -1));
}

/** Returns, for each of `parts`, the last `CONTEXT_LETTERS` non-space characters up to its end. */
function getTrailingContexts(parts: string[]): string[] {
  let ending = '';
  return parts.map((part) => (ending = (ending + part.normalize('NFKC').replace(/\s/g, '')).slice(-CONTEXT_LETTERS)));
}

async function readPageLines(page: Page): Promise<string[]> {
  const { items } = await page.getTextContent();
  const text = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('');
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const hyphenated = lines.length > 0 ? await findSoftHyphenContexts(page) : undefined;
  page.cleanup();
  return getTrailingContexts(lines).map((ending, line) => lines[line] + (hyphenated!.has(ending) ? '-' : ''));
}

export function readPdfRecord({ file, notes }: ReadContext): Promise<FieldRecord> {
  return withFormatError(file, 'PDF', async () => {
    const data = new Uint8Array(await (await readBlob(file)).arrayBuffer());
    // No image is decoded, and no font is installed.
    const task = getDocument({ data, verbosity: 0, maxImageSize: 0, disableFontFace: true, isEvalSupported: false });
    const pages: string[][] = [];
    try {
      const pdf = await task.promise;
      for (let pageNumber = 1; pageNumber <= pdf.numPages; pageNumber++)
        pages.push(await readPageLines(await pdf.getPage(pageNumber)));
    } catch (error) {
      throw (error as Error).name === 'PasswordException'
        ? new InputError('files.passwordProtected', { file: file.name })
        : error;
    } finally {
      await task.destroy();
    }
    const text = joinPageLines(pages);
    if (!/\p{L}/u.test(text)) throw new InputError('corpus.noTextLayer', { file: file.name });
    const blank = pages.filter((lines) => lines.length === 0).length;
    if (blank > 0)
      notes.push({
        where: file.name,
        reason: createMessage('corpus.notes.blankPages', { blank, pages: pages.length }),
      });
    return createFieldRecord(file.name, text);
  });
}
