import { computeLayout, instantiateKernel, MAX_WASM_BYTES } from '../../numeric/wasm';
import { classifyCodePoint, splitUnspacedRun } from './characters';
import builds from './tokenizer.as.ts?wasm';

const PAGE_BYTES = 65_536;
const CODE_POINTS = 0x110000;
/** The kernel reads and writes whole SIMD vectors past the end of a text. */
const PADDING_BYTES = 128;
/** The maximum number of UTF-8 bytes per UTF-16 code unit. */
export const BYTES_PER_UNIT = 3;

/**
 * Processes the text between two addresses. Writes ids at `out` and new forms at `newForms`, and returns the end of the
 * ids.
 */
export type Pass = (start: number, end: number, out: number, newForms: number) => number;

interface Exports {
  initializeBuffers(classes: number, runs: number, spans: number, table: number): void;
  findWords(start: number, end: number, out: number, outEnd: number): number;
  tokenizeText: Pass;
  internLines: Pass;
  computeHash(start: number, end: number): bigint;
  listCounts(): number;
  forms: { value: number };
  newForms: { value: number };
}

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function decodeUtf8(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** An instance of `tokenizer.as.ts` for up to `capacity` bytes of text. Growing its memory invalidates all views. */
export class TokenizerKernel {
  readonly addresses;
  readonly exports: Exports;
  private readonly memory: WebAssembly.Memory;

  constructor(readonly capacity: number) {
    // Pages that are never written take no physical memory.
    const paddedBytes = capacity + PADDING_BYTES;
    const addresses = (this.addresses = computeLayout({
      classes: CODE_POINTS / 4,
      text: paddedBytes / 4,
      newForms: paddedBytes / 2,
      runs: paddedBytes,
      spans: 2 * paddedBytes,
      tokens: paddedBytes,
    }));
    this.memory = new WebAssembly.Memory({
      initial: Math.ceil(addresses.end / PAGE_BYTES),
      maximum: MAX_WASM_BYTES / PAGE_BYTES,
    });
    const segment = (start: number, end: number, out: number): number => {
      const spans = splitUnspacedRun(decodeUtf8(this.viewBytes(start, end)), start);
      this.viewInt32(out, out + 4 * spans.length).set(spans);
      return out + 4 * spans.length;
    };
    this.exports = instantiateKernel<Exports>(builds, this.memory, true, { classifyCodePoint, segment });
    this.exports.initializeBuffers(addresses.classes, addresses.runs, addresses.spans, addresses.end);
  }

  viewBytes(start: number, end: number): Uint8Array {
    return new Uint8Array(this.memory.buffer, start, end - start);
  }

  viewInt32(start: number, end: number): Int32Array {
    return new Int32Array(this.memory.buffer, start, (end - start) / 4);
  }
}
