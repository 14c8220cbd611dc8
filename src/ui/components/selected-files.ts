import { fromEvent, type FileWithPath } from 'file-selector';
import { isSystemFile } from '../../io/archives';

/** Returns `file` named by its relative path, because `postMessage` drops custom properties. Copies no data. */
function renameToPath(file: FileWithPath): File {
  const path = file.relativePath.replace(/^\.?\//, '');
  return path === file.name ? file : new File([file], path, { type: file.type, lastModified: file.lastModified });
}

/**
 * Returns the files of a `drop` event or of a file input's `change` event, named and sorted by relative path.
 * Directories are traversed recursively. Hidden and system files are omitted.
 */
export async function getSelectedFiles(event: Event): Promise<File[]> {
  const files = (await fromEvent(event)) as FileWithPath[];
  return files
    .map(renameToPath)
    .filter(({ name }) => !name.split('/').some(isSystemFile))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}
