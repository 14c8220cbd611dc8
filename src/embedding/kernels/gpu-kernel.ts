import { assertDeviceActive, createStorageBuffer, openGpu, withErrorScope } from '../../compute/gpu';
import type { GpuKind } from '../../compute/runtime';
import { GpuWeights } from './gpu-weights';
import { checkModelSize, MIN_ERROR, WINDOW, type KernelSetup, type SkipGramKernel } from './kernel';
import shader from './skip-gram.wgsl?raw';

/** Tokens per workgroup: enough to balance the load, and few enough for the driver timeout of a slow GPU. */
const TOKENS_PER_WORKGROUP = 32;
/** Enough queued batches to hide completion latency and subsampling from a fast GPU. */
const MAX_QUEUED_BATCHES = 16;
const HEADER_LENGTH = 3;
const LOOKUPS = ['starts', 'rows', 'weights', 'negatives'] as const;
/** The batch and lookup buffers. The tfjs device has the default limit of eight storage buffers per stage. */
const OTHER_BINDINGS = 2;

/** Returns the workgroups per batch. Workgroups read stale weights, so a small vocabulary gets fewer. */
function getWorkgroupCount(vocabularySize: number): number {
  return 16 * Math.max(1, Math.min(128, Math.floor(vocabularySize / 256)));
}

/** Packs the read-only arrays into one buffer, to leave more bindings for weights. `offsets` are in elements. */
function packLookups(device: GPUDevice, setup: KernelSetup, bytes: number): { buffer: GPUBuffer; offsets: object } {
  const buffer = createStorageBuffer(device, bytes);
  const offsets: Record<string, number> = {};
  let end = 0;
  for (const name of LOOKUPS) {
    device.queue.writeBuffer(buffer, 4 * end, setup[name] as GPUAllowSharedBufferSource);
    offsets[name.toUpperCase()] = end;
    end += setup[name].length;
  }
  return { buffer, offsets };
}

/** Returns the workgroup size. A software adapter emulates barriers, and is fastest at its SIMD width of 4. */
export function getWorkgroupSize(gpu: GpuKind): number {
  return gpu === 'software' ? 4 : 32;
}

/** Creates the WebGPU kernel. `maxBytes` lowers the device's size limit for one weight buffer. */
export async function createGpuKernel(
  setup: KernelSetup,
  workgroupSize: number,
  maxBytes = Infinity,
): Promise<SkipGramKernel> {
  const device = await openGpu();
  const { maxStorageBufferBindingSize, maxBufferSize, maxStorageBuffersPerShaderStage } = device.limits;
  const bindingBytes = Math.min(maxStorageBufferBindingSize, maxBufferSize);
  const vocabularySize = setup.starts.length - 1;
  // Both tables share one row range, output first, so that they fill the buffers evenly.
  const firstRows = { output: 0, input: vocabularySize };
  const rowCount = vocabularySize + setup.inputRows;
  const rowBytes = 4 * setup.stride;
  const rowsPerBuffer = Math.floor(Math.min(bindingBytes, maxBytes) / rowBytes);
  const lookupBytes = LOOKUPS.reduce((bytes, name) => bytes + setup[name].byteLength, 0);
  checkModelSize(rowCount * rowBytes, (maxStorageBuffersPerShaderStage - OTHER_BINDINGS) * rowsPerBuffer * rowBytes);
  checkModelSize(lookupBytes, bindingBytes);

  const batchSize = getWorkgroupCount(vocabularySize) * TOKENS_PER_WORKGROUP;
  const batchData = new Int32Array(HEADER_LENGTH + batchSize);
  const buffers: GPUBuffer[] = [];
  const close = (): void => buffers.forEach((buffer) => buffer.destroy());
  const { weights, pipeline, bindings } = await withErrorScope(device, () => {
    const lookups = packLookups(device, setup, lookupBytes);
    const weights = new GpuWeights(device, rowCount, setup.stride, rowsPerBuffer);
    buffers.push(createStorageBuffer(device, batchData.byteLength), lookups.buffer, ...weights.buffers);
    const constants = {
      WORKGROUP_SIZE: workgroupSize,
      MIN_ERROR,
      TOKENS_PER_WORKGROUP,
      STRIDE: setup.stride,
      VOCABULARY_SIZE: vocabularySize,
      WINDOW,
      ...lookups.offsets,
    };
    const declarations = Object.entries(constants).map(([name, value]) => `const ${name} = ${value};`);
    const code = [...declarations, weights.generateAccessors(OTHER_BINDINGS), shader].join('\n');
    const pipeline = device.createComputePipeline({
      layout: 'auto',
      compute: { module: device.createShaderModule({ code }) },
    });
    const entries = buffers.map((buffer, binding) => ({ binding, resource: { buffer } }));
    return { weights, pipeline, bindings: device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }) };
  }).catch((error) => {
    close();
    throw error;
  });

  async function waitForQueue(): Promise<void> {
    await device.queue.onSubmittedWorkDone();
    assertDeviceActive(device);
  }

  return {
    batchSize,
    concurrency: MAX_QUEUED_BATCHES,
    train(batch, learningRate, seed) {
      batchData.set([batch.length, 0, seed]);
      new Float32Array(batchData.buffer)[1] = learningRate;
      batchData.set(batch, HEADER_LENGTH);
      device.queue.writeBuffer(buffers[0], 0, batchData);
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass();
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindings);
      pass.dispatchWorkgroups(Math.ceil(batch.length / TOKENS_PER_WORKGROUP));
      pass.end();
      device.queue.submit([encoder.finish()]);
      return waitForQueue();
    },
    write(table, firstRow, values) {
      weights.write(firstRows[table] + firstRow, values);
      // Waiting keeps the whole table from accumulating in the browser's staging memory.
      return waitForQueue();
    },
    read: (table, firstRow, rows) => weights.read(firstRows[table] + firstRow, rows),
    close,
  };
}
