import { BYTES_PER_UNIT, decodeUtf8, TokenizerKernel, type Pass } from './kernel';

export interface Block {
  tokens: Int32Array;
  /** In UTF-8. */
  text: Uint8Array;
  /** Identifies the block's contents. */
  checksum: string;
}

const encoder = new TextEncoder();

/** Interns written forms: assigns ids in order of first occurrence, without creating a string for any of them. */
export class FormTable {
  private readonly kernel: TokenizerKernel;
  private readonly formBatches: string[] = [];
  private textEnd = 0;
  private tokensEnd = 0;
  private formsEnd = 0;

  /** `capacity` is the maximum length of a block, in UTF-16 code units. */
  constructor(capacity: number) {
    this.kernel = new TokenizerKernel(BYTES_PER_UNIT * capacity);
    this.startBlock();
  }

  /** Appends `parts`, which together end at a word boundary, to the current block. Returns the number of tokens. */
  addText(parts: string[]): number {
    return this.runPass(parts, this.kernel.exports.tokenizeText);
  }

  takeBlock(): Block {
    const { kernel, textEnd, tokensEnd } = this;
    const { addresses, exports } = kernel;
    const block = {
      tokens: kernel.viewInt32(addresses.tokens, tokensEnd).slice(),
      text: kernel.viewBytes(addresses.text, textEnd).slice(),
      checksum: [
        exports.computeHash(addresses.tokens, tokensEnd),
        exports.computeHash(addresses.text, textEnd),
        tokensEnd,
        textEnd,
      ].join(),
    };
    this.startBlock();
    return block;
  }

  /** Returns the id of each line of `lines`. No line may be empty. The next call overwrites the result. */
  internLines(lines: string): Int32Array {
    this.runPass([lines], this.kernel.exports.internLines);
    const ids = this.kernel.viewInt32(this.kernel.addresses.tokens, this.tokensEnd);
    this.startBlock();
    return ids;
  }

  /** Returns the forms in order of id, each followed by a line feed. */
  getForms(): string {
    return this.formBatches.join('');
  }

  /** Returns the number of occurrences of each form. No text may be added afterwards. */
  getCounts(): Int32Array {
    const { exports } = this.kernel;
    const start = exports.listCounts() >>> 0;
    return this.kernel.viewInt32(start, start + 4 * exports.forms.value).slice();
  }

  private runPass(parts: string[], pass: Pass): number {
    const { kernel, textEnd, tokensEnd } = this;
    for (const text of parts)
      this.textEnd += encoder.encodeInto(
        text,
        kernel.viewBytes(this.textEnd, kernel.addresses.text + kernel.capacity),
      ).written;
    this.tokensEnd = pass(textEnd, this.textEnd, tokensEnd, this.formsEnd);
    this.formsEnd = kernel.exports.newForms.value;
    return (this.tokensEnd - tokensEnd) / 4;
  }

  private startBlock(): void {
    const { addresses } = this.kernel;
    if (this.formsEnd > 0) this.formBatches.push(decodeUtf8(this.kernel.viewBytes(addresses.newForms, this.formsEnd)));
    [this.textEnd, this.tokensEnd, this.formsEnd] = [addresses.text, addresses.tokens, addresses.newForms];
  }
}
