import { isInputError } from '../../../core/errors';
import type { DisplayText } from '../../../core/message';
import { listFiles, type FileListing, type ImportOptions } from '../../../corpus/readers/list-files';
import { createFilePreview, type FilePreview } from '../../../corpus/readers/preview';
import { withEncoding, type InputFile } from '../../../io/input-file';
import { openTextStream } from '../../../io/text';

/** Previews how files would be imported, without storing anything. */
export class PreviewApi {
  private listing?: FileListing;

  /** Unpacks the archives among `files`, and returns the file names that `createFilePreview` takes an index into. */
  async openFiles(files: InputFile[]): Promise<string[]> {
    this.listing = await listFiles(files);
    return this.listing.files.map(({ name }) => name);
  }

  /** Returns the encoding and first lines of any text `file`. If it cannot be decoded, `text` is the error. */
  async decodeFile(file: InputFile, specifiedEncoding?: string): Promise<{ encoding: string; text: DisplayText }> {
    let encoding = 'utf-8';
    const { chunks } = openTextStream(withEncoding(file, specifiedEncoding), (label) => (encoding = label));
    try {
      for await (const chunk of chunks) return { encoding, text: chunk.slice(0, 2000).split('\n', 8).join('\n') };
    } catch (error) {
      if (!isInputError(error)) throw error;
      return { encoding, text: error.detail };
    }
    return { encoding, text: '' };
  }

  createFilePreview(index: number, options: ImportOptions): Promise<FilePreview> {
    return createFilePreview(this.listing!.createContext(this.listing!.files[index], options));
  }
}
