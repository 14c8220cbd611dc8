import type { ImportOptions } from '../../corpus/readers/list-files';

/** The files and options of an import. It is not persisted, since `File` handles last only as long as the page. */
export interface ImportRequest {
  files: File[];
  options: ImportOptions;
}
