import mammoth from 'mammoth';
import { withFormatError, type InputFile } from '../../../io/input-file';
import { readOfficeBytes } from '../../../io/zip';
import type { FieldRecord } from '../document';
import { parseHtmlRecord } from './html';

/** Reads a DOCX file through HTML, because Mammoth's raw text joins words at line breaks and drops footnotes. */
export function readDocxRecord(file: InputFile): Promise<FieldRecord> {
  return withFormatError(file, 'DOCX', async () => {
    const arrayBuffer = await readOfficeBytes(file, 'DOCX');
    // Mammoth's Node build reads `buffer`, and its browser build `arrayBuffer`.
    const input = { arrayBuffer, buffer: arrayBuffer };
    const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));
    const { value } = await mammoth.convertToHtml(input, { convertImage, includeEmbeddedStyleMap: false });
    return parseHtmlRecord(file.name, value);
  });
}
