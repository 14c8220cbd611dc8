import { decodeHTMLStrict } from 'entities/decode';
import { createMessage, type DisplayText } from '../../../core/message';
import type { ImportIssue } from '../../../io/import-issue';
import { checkRecordLength } from '../../../io/limits';
import { readLineBatches, type TextStream } from '../../../io/text';
import { createFieldRecord, createLocation, type FieldRecord, type RecordBatches } from '../document';

/** Reads the articles between `<doc id="…" title="…">` and `</doc>` lines. The format is not valid XML. */
export async function* readWikiRecords(text: TextStream): RecordBatches {
  let article: { where: DisplayText; fields: [string, string][]; text: string } | undefined;
  let lineNumber = 0;
  const reportTruncation = (): ImportIssue[] =>
    article ? [{ where: article.where, reason: createMessage('corpus.skipped.truncated') }] : [];

  for await (const lines of readLineBatches(text)) {
    const records: (FieldRecord | ImportIssue)[] = [];
    for (const line of lines) {
      lineNumber++;
      if (line.startsWith('<doc ')) {
        records.push(...reportTruncation());
        const attributes = line.matchAll(/ (\w+)="(.*?)"(?= \w+="|>)/g);
        const fields = Array.from(attributes, ([, name, value]): [string, string] => [name, decodeHTMLStrict(value)]);
        article = { where: createLocation('line', text.name, lineNumber), fields, text: '' };
      } else if (!article) {
        if (line.trim())
          records.push({
            where: createLocation('line', text.name, lineNumber),
            reason: createMessage('corpus.skipped.outsideArticle'),
          });
      } else if (line.trim() === '</doc>') {
        records.push(createFieldRecord(article.where, decodeHTMLStrict(article.text), article.fields));
        article = undefined;
      } else {
        article.text += line + '\n';
        checkRecordLength(text.name, article.text.length);
      }
    }
    yield records;
  }
  yield reportTruncation();
}
