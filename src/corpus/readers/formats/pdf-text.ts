const MIN_REPEATS = 3;
const EDGE_LINES = 2;

function isAtEdge(index: number, lines: string[]): boolean {
  return index < EDGE_LINES || index >= lines.length - EDGE_LINES;
}

/** Removes page numbers and running heads, which would inflate counts and split words that span two pages. */
function removeRunningHeads(pages: string[][]): string[] {
  const maskNumbers = (line: string): string => line.replace(/\d+/g, '0');
  const pageCountByLine = new Map<string, number>();
  for (const lines of pages) {
    for (const edge of new Set(lines.filter((_, index) => isAtEdge(index, lines)).map(maskNumbers))) {
      pageCountByLine.set(edge, (pageCountByLine.get(edge) ?? 0) + 1);
    }
  }
  // Left and right pages often differ, so a running head may be on only half of them.
  const isRunningHead = (line: string): boolean =>
    pageCountByLine.get(maskNumbers(line))! >= Math.max(MIN_REPEATS, 0.4 * pages.length);
  const isBoilerplate = (line: string, lines: string[]): boolean =>
    !/\p{L}/u.test(line) || (lines.length > 2 * EDGE_LINES && isRunningHead(line));
  return pages.flatMap((lines) =>
    lines.filter((line, index) => !(isAtEdge(index, lines) && isBoilerplate(line, lines))),
  );
}

/** Joins the lines of `pages` into running text. It removes hyphenation, and keeps line breaks only after sentences. */
export function joinPageLines(pages: string[][]): string {
  return removeRunningHeads(pages)
    .join('\n')
    .replace(/(?<=[\p{L}\p{M}])[-‐¬\u00ad]\n(?=[\p{Ll}\p{Lo}])|(?<=\p{Lu})[-‐¬\u00ad]\n(?=\p{Lu})/gu, '')
    .replace(/(?<![.!?؟。…:]["”»]?)\n/g, ' ')
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'));
}
