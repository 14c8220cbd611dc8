/** Returns the paragraphs of a `udhr` HTML page, one per line. The markup is generated and has no nested tags. */
export function extractDeclarationText(html: string): string {
  return Array.from(html.matchAll(/<p>([^<]*)<\/p>/g), ([, paragraph]) =>
    paragraph.replace(/&#x(\w+);/g, (_, code: string) => String.fromCodePoint(parseInt(code, 16))),
  ).join('\n');
}
