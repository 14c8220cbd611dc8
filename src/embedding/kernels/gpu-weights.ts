import { createStorageBuffer, readBuffer } from '../../compute/gpu';
import { range } from '../../numeric/statistics';

/** The fixed-point scale: a resolution of 2⁻²² and a range of ±512. Trained weights stay within about ±20. */
const FIXED_POINT_SCALE = 2 ** 22;
/** Atomic addition wraps on overflow, so a magnitude in the upper half of the range is read as NaN. */
const OVERFLOW_THRESHOLD = 2 ** 30;

/**
 * A weight matrix on the device, split over as many buffers as the binding size limit requires. Values are fixed-point,
 * because WGSL has atomic addition only for integers, and without it concurrent workgroups would lose most updates to
 * frequent rows.
 */
export class GpuWeights {
  readonly buffers: GPUBuffer[];

  constructor(
    private readonly device: GPUDevice,
    rows: number,
    private readonly stride: number,
    private readonly rowsPerBuffer: number,
  ) {
    this.buffers = range(Math.ceil(rows / rowsPerBuffer)).map((part) =>
      createStorageBuffer(device, 4 * stride * Math.min(rowsPerBuffer, rows - part * rowsPerBuffer)),
    );
  }

  /**
   * Returns WGSL that binds the buffers and defines `loadWeight` and `addToWeight`. Both ignore columns beyond
   * `stride`.
   */
  generateAccessors(firstBinding: number): string {
    const parts = range(this.buffers.length);
    const generateAccess = (statement: (pointer: string) => string): string =>
      parts
        .map((part) => {
          const pointer = `&part${part}[(row - ${part * this.rowsPerBuffer}) * ${this.stride} + column]`;
          const condition = part + 1 < parts.length ? `if row < ${(part + 1) * this.rowsPerBuffer} ` : '';
          return `${condition}{ ${statement(pointer)}; }`;
        })
        .join(' else ');
    const bindings = parts.map(
      (part) => `@group(0) @binding(${firstBinding + part}) var<storage, read_write> part${part}: array<atomic<i32>>;`,
    );
    return `${bindings.join('\n')}
      fn loadWeight(row: u32, column: u32) -> f32 {
        var fixed = 0;
        if column < ${this.stride} { ${generateAccess((pointer) => `fixed = atomicLoad(${pointer})`)} }
        return f32(fixed) * ${1 / FIXED_POINT_SCALE};
      }
      fn addToWeight(row: u32, column: u32, value: f32) {
        let fixed = i32(round(value * ${FIXED_POINT_SCALE}));
        if column < ${this.stride} { ${generateAccess((pointer) => `atomicAdd(${pointer}, fixed)`)} }
      }`;
  }

  write(firstRow: number, values: Float32Array): void {
    const fixed = new Int32Array(values.length);
    for (let index = 0; index < values.length; index++) fixed[index] = values[index] * FIXED_POINT_SCALE;
    for (const { buffer, offset, start, length } of this.splitRange(firstRow, values.length))
      this.device.queue.writeBuffer(buffer, 4 * offset, fixed, start, length);
  }

  async read(firstRow: number, rows: number): Promise<Float32Array> {
    const values = new Float32Array(rows * this.stride);
    for (const { buffer, offset, start, length } of this.splitRange(firstRow, values.length)) {
      const fixed = new Int32Array(await readBuffer(this.device, buffer, 4 * offset, 4 * length));
      for (let index = 0; index < length; index++)
        values[start + index] =
          Math.abs(fixed[index]) < OVERFLOW_THRESHOLD ? fixed[index] * (1 / FIXED_POINT_SCALE) : NaN;
    }
    return values;
  }

  /**
   * Splits `total` elements from `firstRow` by buffer. `start` is relative to the first element, `offset` to the
   * buffer.
   */
  private *splitRange(
    firstRow: number,
    total: number,
  ): Generator<{ buffer: GPUBuffer; offset: number; start: number; length: number }> {
    const elementsPerBuffer = this.rowsPerBuffer * this.stride;
    for (let start = 0; start < total;) {
      const index = firstRow * this.stride + start;
      const offset = index % elementsPerBuffer;
      const length = Math.min(total - start, elementsPerBuffer - offset);
      yield { buffer: this.buffers[Math.floor(index / elementsPerBuffer)], offset, start, length };
      start += length;
    }
  }
}
