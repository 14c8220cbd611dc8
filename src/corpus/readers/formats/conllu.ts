import { createMessage, type DisplayText } from '../../../core/message';
import type { ImportIssue } from '../../../io/import-issue';
import { checkRecordLength } from '../../../io/limits';
import { readLineBatches, type TextStream } from '../../../io/text';
import { isDateName } from '../column-names';
import { createFieldRecord, createLocation, type FieldRecord, type RecordBatches } from '../document';

const FIELD_COUNT = 10;

/** Returns a sentence's surface text, with multiword tokens and without empty nodes, or `undefined` if it is invalid. */
function getSurfaceText(lines: string[]): string | undefined {
  let text = '';
  let multiwordEnd = 0;
  for (const line of lines) {
    const fields = line.trimEnd().split('\t');
    const [, id, last, emptyNode] = /^(\d+)(?:-(\d+)|(\.\d+))?$/.exec(fields[0]) ?? [];
    if (!id || fields.length !== FIELD_COUNT) return undefined;
    if (emptyNode || Number(id) <= multiwordEnd) continue;
    multiwordEnd = Number(last ?? 0);
    text += fields[1] + (fields[9].includes('SpaceAfter=No') ? '' : ' ');
  }
  return text.trimEnd();
}

/** Reads CoNLL-U, with one sentence per line of text. `# newdoc`, or a comment with another date, starts a document. */
export async function* readConlluRecords(source: TextStream): RecordBatches {
  let records: (FieldRecord | ImportIssue)[] = [];
  let document = { where: source.name as DisplayText, text: '', fields: new Map<string, string>() };
  let sentence: string[] = [];
  let lineNumber = 0;

  function finishSentence(): void {
    const text = getSurfaceText(sentence);
    if (text === undefined)
      records.push({
        where: createLocation('line', source.name, lineNumber - sentence.length),
        reason: createMessage('corpus.skipped.invalidSentence'),
      });
    else if (text) document.text += text + '\n';
    checkRecordLength(source.name, document.text.length);
    sentence = [];
  }

  function finishDocument(): void {
    if (document.text) records.push(createFieldRecord(document.where, document.text, document.fields));
    document = { where: createLocation('line', source.name, lineNumber), text: '', fields: new Map() };
  }

  function readComment(line: string): void {
    const [key, value = ''] = line.split(/=(.*)/, 2).map((part) => part.replace(/^#\s*(meta::)?/, '').trim());
    if (key.startsWith('newdoc')) {
      finishDocument();
      document.fields.set('id', value);
    } else if (key !== 'text' && key !== 'sent_id' && isDateName(key)) {
      if (document.text && document.fields.get('date') !== value) finishDocument();
      document.fields.set('date', value);
    }
  }

  for await (const lines of readLineBatches(source)) {
    for (const line of lines) {
      lineNumber++;
      if (line.trim() && !line.startsWith('#')) sentence.push(line);
      else finishSentence();
      if (line.startsWith('#')) readComment(line);
    }
    yield records;
    records = [];
  }
  lineNumber++;
  finishSentence();
  finishDocument();
  yield records;
}
