import { configure, Reader, ZipReader, ZipWriter, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { InputError } from '../core/errors';
import { sum } from '../numeric/statistics';
import { readBlob } from './bytes';
import { withFormatError, type InputFile } from './input-file';
import { checkFileSize, checkUnpackedSize, getUnpackedLimit, LIMITS } from './limits';

// The callers already run in a worker.
configure({ useWebWorkers: false });

export { ZipWriter };

const WINDOW_BYTES = 131_072;

/** Caches a read-ahead window. Without it, each small entry would cost several disk reads. */
class SliceReader extends Reader<undefined> {
  private window = { start: 0, bytes: new Uint8Array() };

  constructor(private readonly source: Pick<Required<InputFile>, 'size' | 'slice'>) {
    super(undefined);
    this.size = source.size;
  }

  override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    let { window } = this;
    if (start < window.start || start + length > window.start + window.bytes.length) {
      const end = Math.min(this.size, start + Math.max(length, WINDOW_BYTES));
      window = this.window = { start, bytes: new Uint8Array(await this.source.slice(start, end).arrayBuffer()) };
    }
    return window.bytes.slice(start - window.start, start - window.start + length);
  }
}

function createEntryFile(archive: InputFile, entry: FileEntry): InputFile {
  const name = `${archive.name}/${entry.filename}`;
  return {
    name,
    size: entry.uncompressedSize,
    crc: entry.crc32,
    stream() {
      if (entry.encrypted) throw new InputError('files.passwordProtected', { file: name });
      let abortStream: (error: Error) => void;
      const { readable, writable } = new TransformStream({
        start: (stream) => void (abortStream = stream.error.bind(stream)),
      });
      // The stream is closed only after the checksum has been verified.
      entry
        .getData(writable, { checkCrc32: true, preventClose: true })
        .then(() => writable.close())
        .catch(() => abortStream(new InputError('files.damaged', { file: archive.name, format: 'zip' })));
      return readable;
    },
  };
}

/** Lists the files in `archive`, named `ARCHIVE/PATH`. Reading one verifies its size and CRC. `format` is for errors. */
export async function listZipEntries(archive: InputFile, format = 'zip'): Promise<InputFile[]> {
  checkFileSize(archive.name, archive.size, LIMITS.fileBytes);
  const isSeekable = archive.slice && !/\.gz$/i.test(archive.name);
  const source = isSeekable ? (archive as Required<InputFile>) : await readBlob(archive);
  return withFormatError(archive, format, async () => {
    const files: InputFile[] = [];
    // Entry names are only displayed, never used as paths.
    const reader = new ZipReader(new SliceReader(source), { filenameValidation: 'tolerant' });
    for await (const entry of reader.getEntriesGenerator()) {
      if (!entry.directory && files.push(createEntryFile(archive, entry)) > LIMITS.archiveEntries)
        throw new InputError('files.tooManyEntries', { file: archive.name, limit: LIMITS.archiveEntries });
    }
    return files;
  });
}

/** Returns the bytes of a DOCX or XLSX file after checking its uncompressed size, which their libraries do not limit. */
export async function readOfficeBytes(file: InputFile, format: string): Promise<ArrayBuffer> {
  const blob = await readBlob(file);
  const entries = await listZipEntries(new File([blob], file.name.replace(/\.gz$/i, '')), format);
  const limit = Math.min(getUnpackedLimit(blob.size), 2 * LIMITS.wholeFileBytes);
  checkUnpackedSize(file.name, sum(entries.map((entry) => entry.size)), limit);
  return blob.arrayBuffer();
}
