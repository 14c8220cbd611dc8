import { isInputError } from '../core/errors';
import { createMessage } from '../core/message';
import { sum } from '../numeric/statistics';
import type { ImportIssue } from './import-issue';
import { getBaseName, getExtension, getPathSegments, type InputFile } from './input-file';
import { checkDepth, checkUnpackedSize, getUnpackedLimit, LIMITS } from './limits';

/** Uncompressed bytes. Nested archives share one budget; otherwise each level could multiply it. */
interface SizeBudget {
  used: number;
  limit: number;
}

/** Returns whether `name` is that of a hidden file, or of one that an operating system or office program creates. */
export function isSystemFile(name: string): boolean {
  return /^(\.(?!\.?$)|~\$|(__MACOSX|Thumbs\.db|desktop\.ini)$)/i.test(name);
}

function compareNames(a: InputFile, b: InputFile): number {
  return a.name < b.name ? -1 : Number(a.name > b.name);
}

/** Replaces each zip archive in `inputs` by its entries, recursively. System files and unreadable archives are skipped. */
export async function unpackArchives(inputs: InputFile[]): Promise<{ files: InputFile[]; skipped: ImportIssue[] }> {
  const files: InputFile[] = [];
  const skipped: ImportIssue[] = [];

  function skipSystemFile(file: InputFile): void {
    skipped.push({ where: file.name, reason: createMessage('files.systemFile') });
  }

  async function addEntries(archive: InputFile, depth: number, budget: SizeBudget): Promise<void> {
    checkDepth(archive.name, depth, LIMITS.archiveDepth);
    const entries = await (await import('./zip')).listZipEntries(archive);
    checkUnpackedSize(archive.name, (budget.used += sum(entries.map((entry) => entry.size))), budget.limit);
    if (entries.length === 0) skipped.push({ where: archive.name, reason: createMessage('files.emptyArchive') });
    for (const entry of entries.sort(compareNames)) {
      if (getPathSegments(entry).slice(getPathSegments(archive).length).some(isSystemFile)) skipSystemFile(entry);
      else await addFile(entry, depth, budget);
    }
  }

  async function addFile(file: InputFile, depth: number, budget: SizeBudget): Promise<void> {
    if (getExtension(file) !== 'zip') return void files.push(file);
    await addEntries(file, depth + 1, budget).catch((error) => {
      if (!isInputError(error)) throw error;
      skipped.push({ where: file.name, reason: error.detail });
    });
  }

  for (const file of inputs) {
    if (isSystemFile(getBaseName(file))) skipSystemFile(file);
    else await addFile(file, 0, { used: 0, limit: getUnpackedLimit(file.size) });
  }
  return { files, skipped };
}
