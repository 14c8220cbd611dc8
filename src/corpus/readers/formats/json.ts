import { InputError } from '../../../core/errors';
import { createMessage, type DisplayText } from '../../../core/message';
import type { ImportIssue } from '../../../io/import-issue';
import { checkDepth, LIMITS } from '../../../io/limits';
import { joinText, readLineBatches, type TextStream } from '../../../io/text';
import { isKnownName, isTextName } from '../column-names';
import { createLocation, type FieldRecord, type RecordBatches } from '../document';

type JsonObject = Record<string, unknown>;

function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null;
}

/** Returns a function that flattens a JSON value to a record. Nested fields get dotted names, and arrays become lines. */
function createRecordConverter(file: string): (value: unknown, where: DisplayText) => FieldRecord | ImportIssue {
  let lastNames: string[] = [];
  return (value, where) => {
    if (typeof value === 'string') value = { text: value };
    if (!isObject(value) || Array.isArray(value)) return { where, reason: createMessage('corpus.skipped.notJson') };
    const fields = new Map<string, string>();
    const addField = (name: string, field: unknown, depth: number): void => {
      checkDepth(file, depth, LIMITS.markupDepth);
      if (Array.isArray(field)) for (const item of field) addField(name, item, depth + 1);
      else if (isObject(field)) for (const key in field) addField(name ? `${name}.${key}` : key, field[key], depth + 1);
      else fields.set(name, fields.has(name) ? `${fields.get(name)}\n${field ?? ''}` : String(field ?? '').trim());
    };
    addField('', value, 0);
    const names = [...fields.keys()];
    if (names.length !== lastNames.length || names.some((name, index) => name !== lastNames[index])) lastNames = names;
    return { where, names: lastNames, cells: [...fields.values()] };
  };
}

export async function* readJsonLinesRecords(text: TextStream): RecordBatches {
  const toRecord = createRecordConverter(text.name);
  let lineNumber = 0;
  const parseLine = (line: string): unknown => {
    try {
      // Concatenated files keep their byte-order marks, which `trim` removes.
      const json = line.trim();
      return JSON.parse(json.endsWith(',') ? json.slice(0, -1) : json);
    } catch {
      return undefined;
    }
  };
  for await (const lines of readLineBatches(text)) {
    yield lines.flatMap((line) =>
      ++lineNumber && line.trim() ? [toRecord(parseLine(line), createLocation('line', text.name, lineNumber))] : [],
    );
  }
}

/** Returns the documents of `json`, which may have any of the common layouts. */
function listItems(json: unknown): unknown[] {
  if (Array.isArray(json)) return json;
  if (!isObject(json)) return [json];
  const entries = Object.entries(json);
  if (entries.some(([key, value]) => isTextName(key) && typeof value === 'string')) return [json];
  const columns = entries.filter((entry): entry is [string, JsonObject] => isObject(entry[1]));
  const scalars = entries.filter(([, value]) => !isObject(value));
  // One list or object per column, as pandas writes by default.
  if (scalars.length === 0 && entries.some(([key]) => isKnownName(key)) && entries.length > 1)
    return Object.keys(columns[0][1]).map((row) =>
      Object.fromEntries(columns.map(([key, cells]) => [key, cells[row]])),
    );
  // Arrays in a wrapper object, whose scalar fields apply to every item, or under keys such as years.
  const lists = entries.filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  const addKey = (key: string, item: unknown): JsonObject => ({ key, ...(isObject(item) ? item : { text: item }) });
  if (lists.length > 0)
    return lists.flatMap(([key, items]) =>
      items.map((item) => ({ ...Object.fromEntries(scalars), ...addKey(key, item) })),
    );
  // One item per key, such as a year or an identifier.
  return entries.some(([key]) => isKnownName(key)) ? [json] : entries.map(([key, item]) => addKey(key, item));
}

export async function* readJsonRecords(text: TextStream): RecordBatches {
  const source = await joinText(text);
  let json: unknown;
  try {
    json = JSON.parse(source);
  } catch (error) {
    throw new InputError('corpus.invalidJson', {
      file: text.name,
      cause: (error as Error).message.replace(/\s+/g, ' '),
    });
  }
  const toRecord = createRecordConverter(text.name);
  yield listItems(json).map((item, index) => toRecord(item, createLocation('item', text.name, index + 1)));
}
