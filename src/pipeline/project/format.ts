// docs/storage.md describes the format.

export const PROJECT_FORMAT = 'isogloss-project';
export const PROJECT_EXTENSION = '.isogloss';
export const MANIFEST_NAME = 'project.json';

export function isProjectFile(name: string): boolean {
  return name.toLowerCase().endsWith(PROJECT_EXTENSION);
}

/** Returns the two zip entries of the state or of the artifact at an index: its structure, and its typed arrays' bytes. */
export function getEntryNames(valueId: 'state' | number): { structure: string; arrays: string } {
  const stem = valueId === 'state' ? valueId : `artifacts/${valueId}`;
  return { structure: `${stem}.json`, arrays: `${stem}.bin` };
}
