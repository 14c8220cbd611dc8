export function createTagSet(names: string): Set<string> {
  return new Set(names.split(' '));
}

/** Collapses each run of whitespace to one space, or to one line feed if it contains any. */
export function normalizeWhitespace(text: string): string {
  return text.replace(/[ \t\n]{2,}|\t/g, (gap) => (gap.includes('\n') ? '\n' : ' ')).trim();
}
