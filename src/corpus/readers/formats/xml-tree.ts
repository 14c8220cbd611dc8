import { decodeHTMLStrict } from 'entities/decode';
import sax from 'sax';
import { InputError } from '../../../core/errors';
import { createMessage, type DisplayText } from '../../../core/message';
import { checkDepth, checkRecordLength, LIMITS } from '../../../io/limits';
import type { TextStream } from '../../../io/text';

export interface XmlElement {
  /** Without its namespace prefix. */
  name: string;
  attributes: Record<string, string>;
  children: (XmlElement | string)[];
  line: number;
}

export function getChildElements({ children }: XmlElement): XmlElement[] {
  return children.filter((child) => typeof child !== 'string');
}

export function findDescendants(element: XmlElement, name: string): XmlElement[] {
  return getChildElements(element).flatMap((child) => (child.name === name ? child : findDescendants(child, name)));
}

/**
 * Parses XML as a stream, and calls `extract` on each element as it closes. A defined result is yielded and its element
 * is dropped from the tree, which bounds memory. External entities are not loaded, and entities do not nest.
 */
export async function* extractElements<Result>(
  { name: file, chunks }: TextStream,
  extract: (element: XmlElement, ancestors: XmlElement[]) => Result | undefined,
): AsyncGenerator<Result[]> {
  const parser = sax.parser(true);
  const openElements: XmlElement[] = [];
  let results: Result[] = [];
  let bufferedLength = 0;

  const createSyntaxError = (cause: DisplayText): InputError =>
    new InputError('corpus.invalidXml', { file, line: parser.line + 1, cause });
  parser.onerror = ({ message }) => {
    throw createSyntaxError(message.split('\n')[0]);
  };
  parser.ondoctype = (doctype) => {
    for (const [, entity, , value] of doctype.matchAll(/<!ENTITY\s+([\w.-]+)\s+(["'])([^<]{0,200}?)\2/g)) {
      parser.ENTITIES[entity] = decodeHTMLStrict(value);
    }
  };
  parser.onopentag = ({ name, attributes }) => {
    const element = { name: name.replace(/^.*:/, ''), attributes, children: [], line: parser.line + 1 } as XmlElement;
    checkDepth(file, openElements.push(element), LIMITS.markupDepth);
  };
  parser.ontext = parser.oncdata = (text) => {
    checkRecordLength(file, (bufferedLength += text.length));
    openElements.at(-1)?.children.push(text);
  };
  parser.onclosetag = () => {
    const element = openElements.pop()!;
    const result = extract(element, openElements);
    if (result === undefined) return void openElements.at(-1)?.children.push(element);
    results.push(result);
    bufferedLength = 0;
  };

  for await (const chunk of chunks) {
    parser.write(chunk);
    if (results.length > 0) yield results;
    results = [];
  }
  if (openElements.length > 0)
    throw createSyntaxError(createMessage('corpus.unclosedElement', { name: openElements.at(-1)!.name }));
  parser.close();
}
