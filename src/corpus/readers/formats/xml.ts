import type { DisplayText } from '../../../core/message';
import type { TextStream } from '../../../io/text';
import { isDateName, isTextName } from '../column-names';
import { createFieldRecord, createLocation, type FieldRecord, type RecordBatches } from '../document';
import { createTagSet } from './markup';
import { extractXmlText } from './xml-text';
import { extractElements, findDescendants, getChildElements, type XmlElement } from './xml-tree';

const TEI = createTagSet('TEI TEI.2');
const RECORDS = createTagSet('doc document article record entry');
const HEADERS = createTagSet('meta metadata header info');

type Fields = [name: string, value: string][];

/** Returns the date of composition or of the source edition. `publicationStmt` dates only the digital edition. */
function findTeiDate(tei: XmlElement): string {
  const findDates = (name: string): XmlElement[] =>
    findDescendants(tei, name).flatMap((part) => findDescendants(part, 'date'));
  const dates = [
    findDates('creation'),
    findDates('correspAction'),
    findDates('settingDesc'),
    findDates('sourceDesc'),
  ].flat();
  const values = [...dates, ...findDescendants(tei, 'docDate')].map((date) => {
    const { when, from, notBefore, value } = date.attributes;
    return when ?? from ?? notBefore ?? value ?? extractXmlText(date);
  });
  return values.find(Boolean) ?? '';
}

function createTeiRecord(tei: XmlElement, where: DisplayText): FieldRecord {
  const fields: Fields = ['title', 'author'].map((name) => {
    const [element] = findDescendants(tei, 'titleStmt').flatMap((statement) => findDescendants(statement, name));
    return [name, element ? extractXmlText(element, true) : ''];
  });
  return createFieldRecord(where, extractXmlText(tei, true), [...fields, ['date', findTeiDate(tei)]]);
}

/** Splits `element` into metadata `fields` (attributes, a header, the siblings of a `text` child) and its `body`. */
function splitMetadata(element: XmlElement): { fields: Fields; body: XmlElement } {
  const children = getChildElements(element);
  const isProse = element.children.some((child) => typeof child === 'string' && child.trim());
  const hasText = children.some(({ name }) => isTextName(name));
  const isField = (child: XmlElement): boolean =>
    !isProse &&
    (HEADERS.has(child.name) ||
      (!isTextName(child.name) && getChildElements(child).length === 0 && (hasText || isDateName(child.name))));
  const fieldElements = new Set(children.filter(isField));
  const leaves = [...fieldElements].flatMap((child) => (HEADERS.has(child.name) ? getChildElements(child) : child));
  return {
    fields: [
      ...Object.entries(element.attributes),
      ...leaves.map((leaf): Fields[0] => [leaf.name, extractXmlText(leaf)]),
    ],
    body: { ...element, children: element.children.filter((child) => !fieldElements.has(child as XmlElement)) },
  };
}

/**
 * Yields each `TEI` element or, in other XML, each element with a date or a name such as `doc`, and then any remainder.
 */
export function readXmlRecords(text: TextStream): RecordBatches {
  const isDateByName = new Map<string, boolean>();
  const isDateField = (name: string): boolean =>
    isDateByName.get(name) ?? isDateByName.set(name, isDateName(name)).get(name)!;
  const mayBeDated = (element: XmlElement): boolean =>
    Object.keys(element.attributes).some(isDateField) ||
    getChildElements(element).some(({ name }) => HEADERS.has(name) || isDateField(name));
  const findDateField = (fields: Fields): string | undefined => fields.find(([name]) => isDateField(name))?.[1];
  let hasRecords = false;

  return extractElements(text, (element, ancestors) => {
    const isRoot = ancestors.length === 0;
    const getLocation = (): DisplayText => (isRoot ? text.name : createLocation('line', text.name, element.line));
    if (TEI.has(element.name)) return createTeiRecord(element, getLocation());
    if ([element, ...ancestors].some(({ name }) => TEI.has(name) || HEADERS.has(name) || name === 'teiCorpus'))
      return undefined;
    const isRecord = isRoot || RECORDS.has(element.name);
    if (!isRecord && !mayBeDated(element)) return undefined;

    const { fields, body } = splitMetadata(element);
    const ownDate = findDateField(fields);
    const bodyText = extractXmlText(body);
    if ((!isRecord && ownDate === undefined) || (isRoot && hasRecords && !bodyText)) return undefined;
    hasRecords = true;
    const inherited = ancestors.map(({ attributes }) => findDateField(Object.entries(attributes))).findLast(Boolean);
    const metadata = fields.filter(([name]) => !name.startsWith('xmlns'));
    return createFieldRecord(getLocation(), bodyText, [...metadata, ['date', ownDate ?? inherited ?? '']]);
  });
}
