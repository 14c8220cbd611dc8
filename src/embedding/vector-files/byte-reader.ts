const decoder = new TextDecoder();

/** Reads binary fields from a stream of chunks. Reading past the end throws `createTruncationError()`. */
export class ByteReader {
  private chunk: Uint8Array = new Uint8Array(0);
  private offset = 0;

  constructor(
    private readonly chunks: AsyncIterator<Uint8Array>,
    private readonly createTruncationError: () => Error,
  ) {}

  async fill({ buffer, byteOffset, byteLength }: ArrayBufferView): Promise<void> {
    const target = new Uint8Array(buffer, byteOffset, byteLength);
    for (let filled = 0; filled < byteLength;) {
      if (this.offset === this.chunk.length) await this.readNextChunk();
      const part = this.chunk.subarray(this.offset, this.offset + byteLength - filled);
      target.set(part, filled);
      filled += part.length;
      this.offset += part.length;
    }
  }

  async view(length: number): Promise<DataView> {
    const view = new DataView(new ArrayBuffer(length));
    await this.fill(view);
    return view;
  }

  async skip(length: number): Promise<void> {
    this.offset += length;
    while (this.offset > this.chunk.length) {
      const remaining = this.offset - this.chunk.length;
      await this.readNextChunk();
      this.offset = remaining;
    }
  }

  /** Reads UTF-8 text and the `delimiter` after it. Returns `undefined` if the text exceeds `limit` bytes. */
  async readTextUntil(delimiter: number, limit: number): Promise<string | undefined> {
    let prefix: number[] = [];
    for (;;) {
      const end = this.chunk.indexOf(delimiter, this.offset);
      const part = this.chunk.subarray(this.offset, end < 0 ? undefined : end);
      if (prefix.length + part.length > limit) return undefined;
      if (end >= 0) {
        this.offset = end + 1;
        return decoder.decode(prefix.length > 0 ? Uint8Array.of(...prefix, ...part) : part);
      }
      prefix = [...prefix, ...part];
      await this.readNextChunk();
    }
  }

  private async readNextChunk(): Promise<void> {
    const next = await this.chunks.next();
    if (next.done) throw this.createTruncationError();
    this.chunk = next.value;
    this.offset = 0;
  }
}
