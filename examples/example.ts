import type { InputFile } from '../src/io/input-file';

/** One result for the start page: two items, and their score or distance. */
export type Highlight = [first: string, second: string, value: number];

export interface Example<State> {
  state: State;
  highlights: Highlight[];
}

export const noop = (): void => undefined;

export function createTextFile(name: string, parts: string[]): InputFile {
  return new File(parts, name);
}
