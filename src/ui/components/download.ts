import { isProjectFile } from '../../pipeline/project/format';

const OBJECT_URL_LIFETIME_MS = 60_000;

let downloadLabel: string | undefined;

/** Prefixes `label` to the name of every download except project files. Returns the function that undoes this. */
export function setDownloadLabel(label: string): () => void {
  downloadLabel = label;
  return () => (downloadLabel = undefined);
}

/** Starts a browser download of `contents` under the file name `name`. */
export function downloadFile(name: string, contents: BlobPart, type = 'application/octet-stream'): void {
  const link = document.createElement('a');
  link.download = downloadLabel && !isProjectFile(name) ? `(${downloadLabel}) ${name}` : name;
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), OBJECT_URL_LIFETIME_MS);
}
