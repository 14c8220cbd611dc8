import { createMessage, type DisplayText } from '../core/message';
import type { ImportIssue } from '../io/import-issue';
import type { Corpus } from './corpus';
import { LanguageDetector } from './language';
import type { Document } from './readers/document';
import { FormTable, type Block } from './tokenizer/form-table';
import { MAX_CHUNK_CHARACTERS, splitTextChunks } from './tokenizer/text-chunks';

const BLOCK_CHARACTERS = 500_000;

/** Tokenizes a sequence of documents into blocks of tokens and text. It holds one block in memory at a time. */
export class CorpusBuilder {
  readonly skipped: ImportIssue[] = [];
  tokenCount = 0;
  /** A block that is just below `BLOCK_CHARACTERS` takes one more chunk. */
  private readonly formTable = new FormTable(BLOCK_CHARACTERS + MAX_CHUNK_CHARACTERS);
  private readonly languageDetector = new LanguageDetector();
  private readonly blockStarts = [0];
  private readonly documentStarts = [0];
  private readonly documentNames: DisplayText[] = [];
  private readonly documentNumbers: number[] = [];
  private readonly documentYears: (number | null)[] = [];
  private readonly columns = new Map<string, { idByValue: Map<string, number>; idByDocument: number[] }>();
  private blockCharacters = 0;

  constructor(private readonly saveBlock: (block: Block) => Promise<void>) {}

  get documentCount(): number {
    return this.documentNames.length;
  }

  /** Adds a document, or records it in `skipped` if it has no words. */
  async addDocument({ name, year, metadata, text }: Document): Promise<void> {
    for await (const chunk of splitTextChunks(text)) {
      this.tokenCount += this.formTable.addText(chunk);
      this.blockCharacters += chunk[0].length + chunk[1].length;
      if (this.blockCharacters >= BLOCK_CHARACTERS) await this.flushBlock();
    }
    if (this.tokenCount === this.documentStarts.at(-1)) {
      this.skipped.push({ where: name, reason: createMessage('corpus.skipped.noWords') });
      return;
    }
    for (const [column, value] of metadata) this.setMetadata(column, value);
    this.addName(name);
    this.documentYears.push(year);
    this.documentStarts.push(this.tokenCount);
  }

  /** Saves the last block and returns the index. No document may be added afterwards. */
  async finish(): Promise<Omit<Corpus, 'key' | 'blockKeys' | 'files' | 'notes'>> {
    await this.flushBlock();
    const { blockStarts, documentStarts, documentNames, documentYears, skipped } = this;
    return {
      forms: this.formTable.getForms(),
      formCounts: this.formTable.getCounts(),
      blockStarts,
      documentStarts,
      documentNames,
      documentNumbers: Int32Array.from(this.documentNumbers),
      documentYears,
      metadata: [...this.columns].map(([name, { idByValue, idByDocument }]) => ({
        name,
        values: [...idByValue.keys()],
        valueOfDocument: Int32Array.from(documentNames, (_, document) => idByDocument[document] ?? 0),
      })),
      skipped,
      detectedLanguage: await this.languageDetector.detectLanguage(),
    };
  }

  /** Stores the `number` of a location separately, so that the rows of one file share one message object. */
  private addName(name: DisplayText): void {
    const number = typeof name === 'string' ? undefined : name.params?.number;
    this.documentNumbers.push(Number(number ?? 0));
    if (typeof name === 'string' || number === undefined) return void this.documentNames.push(name);
    const [previous, { file }] = [this.documentNames.at(-1), name.params!];
    const isSameSource = typeof previous === 'object' && previous.code === name.code && previous.params?.file === file;
    this.documentNames.push(isSameSource ? previous : { code: name.code, params: { file } });
  }

  private setMetadata(name: string, value: string): void {
    if (!this.columns.has(name)) this.columns.set(name, { idByValue: new Map([['', 0]]), idByDocument: [] });
    const { idByValue, idByDocument } = this.columns.get(name)!;
    // The clone keeps a sliced string from retaining the whole text that it was cut from.
    if (!idByValue.has(value)) idByValue.set(structuredClone(value), idByValue.size);
    idByDocument[this.documentCount] = idByValue.get(value)!;
  }

  private async flushBlock(): Promise<void> {
    const block = this.formTable.takeBlock();
    if (block.tokens.length > 0) {
      this.languageDetector.addText(block.text);
      await this.saveBlock(block);
      this.blockStarts.push(this.tokenCount);
    }
    this.blockCharacters = 0;
  }
}
