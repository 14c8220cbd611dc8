import { createTagSet, normalizeWhitespace } from './markup';
import type { XmlElement } from './xml-tree';

/** Editorial additions and running heads in TEI. */
const EXCLUDED_TAGS = createTagSet('teiHeader note fw del rdg figDesc desc speaker facsimile standOff');
/** In a `choice`, the original spelling is kept, with its errors corrected. */
const EXCLUDED_CHOICES = createTagSet('reg expan sic');
const BLOCKS = createTagSet(
  'p div head l lg ab s u sp item cell row list stage opener closer text body front back title',
);
const WORDS = createTagSet('w word tok token pc');
const BREAKS = createTagSet('lb pb cb br');
/** Marks a line break inside a word. XML cannot contain this character. */
const JOIN = '\0';

function collectText(element: XmlElement, isTei: boolean, parts: string[]): void {
  const isProse = isTei || element.children.some((child) => typeof child === 'string' && child.trim());
  const isChoice = element.name === 'choice';
  // Without paragraph markup, line feeds are the only paragraph boundaries.
  const keepsLines = !isTei && !BLOCKS.has(element.name.replace('text', ''));
  for (const child of element.children) {
    if (typeof child === 'string') {
      if (!isChoice) parts.push(keepsLines ? child : child.replaceAll('\n', ' '));
    } else if (BREAKS.has(child.name)) {
      parts.push(child.attributes.break === 'no' ? JOIN : ' ');
    } else if (!(isTei && EXCLUDED_TAGS.has(child.name)) && !(isChoice && EXCLUDED_CHOICES.has(child.name))) {
      const separator = WORDS.has(child.name) ? ' ' : BLOCKS.has(child.name) || !isProse ? '\n' : '';
      parts.push(separator);
      collectText(child, isTei, parts);
      parts.push(separator);
    }
  }
}

/** Returns the running text of `element`, one paragraph per line. */
export function extractXmlText(element: XmlElement, isTei = false): string {
  const parts: string[] = [];
  collectText(element, isTei, parts);
  return normalizeWhitespace(parts.join('')).replace(/[-¬\u00ad]?\s?\0[\s\0]*/g, '');
}
