import { createStorageBuffer, readBuffer, withErrorScope } from '../../../compute/gpu';
import { InputError } from '../../../core/errors';
import {
  computeHashTableSize,
  type NgramCounts,
  type NgramKernels,
  type NgramModel,
  type SegmentedText,
} from './kernels';
import { COUNT_NGRAMS, FIND_SLOTS, SCORE_CHUNKS, WORKGROUP_SIZE } from './wgsl';

/**
 * Symbols per GPU thread. Shorter chunks raise occupancy and f32 accuracy; longer ones amortise reading the history.
 */
const CHUNK_LENGTH = 64;
const WORKGROUPS_PER_ROW = 32_768;

function computeChunkOffsets(segmentOffsets: Uint32Array): Uint32Array {
  const chunkOffsets: number[] = [];
  for (let segment = 0; segment + 1 < segmentOffsets.length; segment++) {
    for (let offset = segmentOffsets[segment]; offset < segmentOffsets[segment + 1]; offset += CHUNK_LENGTH)
      chunkOffsets.push(offset);
  }
  chunkOffsets.push(segmentOffsets[segmentOffsets.length - 1]);
  return Uint32Array.from(chunkOffsets);
}

export class GpuNgramKernels implements NgramKernels {
  private readonly pipelines = new Map<string, GPUComputePipeline>();
  private temporaryBuffers: GPUBuffer[] = [];
  /** All models of a study score the same text, so it is uploaded once. */
  private uploadedText?: { segments: SegmentedText; chunkOffsets: Uint32Array; buffers: GPUBuffer[] };

  constructor(private readonly device: GPUDevice) {}

  async count(symbols: Uint32Array, order: number): Promise<NgramCounts[]> {
    const { length } = symbols;
    const slotCount = computeHashTableSize(length);
    const results = await this.submitAndRead(() => {
      const text = this.createTemporaryBuffer(symbols);
      const table = this.createTemporaryBuffer(4 * slotCount);
      const outputs: GPUBuffer[] = [];
      for (let n = 1; n <= order; n++) {
        const parameters = this.createTemporaryBuffer(Uint32Array.of(length, n, slotCount - 1));
        const [first, count] = [this.createTemporaryBuffer(4 * length), this.createTemporaryBuffer(4 * length)];
        const encoder = this.device.createCommandEncoder();
        encoder.clearBuffer(table);
        this.dispatch(encoder, FIND_SLOTS, length, [parameters, text, outputs.at(-2) ?? text, table, first]);
        this.dispatch(encoder, COUNT_NGRAMS, length, [parameters, table, first, count]);
        this.device.queue.submit([encoder.finish()]);
        outputs.push(first, count);
      }
      return outputs;
    });
    return Array.from({ length: order }, (_, n) => ({
      first: new Int32Array(results[2 * n], 0, length),
      count: new Uint32Array(results[2 * n + 1], 0, length),
    }));
  }

  async score(model: NgramModel, segments: SegmentedText): Promise<Float64Array> {
    const [result] = await this.submitAndRead(() => {
      if (this.uploadedText?.segments !== segments) {
        this.close();
        const chunkOffsets = computeChunkOffsets(segments.offsets);
        this.uploadedText = {
          segments,
          chunkOffsets,
          buffers: [this.createBuffer(segments.symbols), this.createBuffer(chunkOffsets)],
        };
      }
      const chunkCount = this.uploadedText.chunkOffsets.length - 1;
      const parameters = Uint32Array.of(chunkCount, model.order, 0);
      new Float32Array(parameters.buffer)[2] = model.oovBits;
      const tables = [this.createTemporaryBuffer(model.arcs), this.createTemporaryBuffer(model.states)];
      const totals = this.createTemporaryBuffer(4 * chunkCount);
      const encoder = this.device.createCommandEncoder();
      this.dispatch(encoder, SCORE_CHUNKS, chunkCount, [
        this.createTemporaryBuffer(parameters),
        ...this.uploadedText.buffers,
        ...tables,
        totals,
      ]);
      this.device.queue.submit([encoder.finish()]);
      return [totals];
    });
    const { chunkOffsets } = this.uploadedText!;
    const totals = new Float32Array(result);
    const bits = new Float64Array(segments.offsets.length - 1);
    for (let segment = 0, chunk = 0; segment < bits.length; segment++) {
      while (chunkOffsets[chunk] < segments.offsets[segment + 1]) bits[segment] += totals[chunk++];
    }
    return bits;
  }

  close(): void {
    for (const buffer of this.uploadedText?.buffers ?? []) buffer.destroy();
    this.uploadedText = undefined;
  }

  /** Calls `submit`, returns the contents of the buffers that it returns, and destroys the temporary buffers. */
  private async submitAndRead(submit: () => GPUBuffer[]): Promise<ArrayBuffer[]> {
    try {
      const outputs = await withErrorScope(this.device, submit);
      return await Promise.all(outputs.map((buffer) => readBuffer(this.device, buffer)));
    } finally {
      for (const buffer of this.temporaryBuffers) buffer.destroy();
      this.temporaryBuffers = [];
    }
  }

  private createBuffer(contents: ArrayBufferView | number): GPUBuffer {
    const bytes = typeof contents === 'number' ? contents : contents.byteLength;
    if (bytes > this.device.limits.maxStorageBufferBindingSize)
      throw new InputError('distance.errors.gpuBufferTooLarge');
    return createStorageBuffer(this.device, contents);
  }

  private createTemporaryBuffer(contents: ArrayBufferView | number): GPUBuffer {
    return this.temporaryBuffers[this.temporaryBuffers.push(this.createBuffer(contents)) - 1];
  }

  private dispatch(encoder: GPUCommandEncoder, code: string, threadCount: number, buffers: GPUBuffer[]): void {
    const { device } = this;
    const pipeline =
      this.pipelines.get(code) ??
      device.createComputePipeline({ layout: 'auto', compute: { module: device.createShaderModule({ code }) } });
    this.pipelines.set(code, pipeline);
    const entries = buffers.map((buffer, binding) => ({ binding, resource: { buffer } }));
    const workgroupCount = Math.ceil(threadCount / WORKGROUP_SIZE);
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
    pass.dispatchWorkgroups(
      Math.min(workgroupCount, WORKGROUPS_PER_ROW),
      Math.ceil(workgroupCount / WORKGROUPS_PER_ROW),
    );
    pass.end();
  }
}
