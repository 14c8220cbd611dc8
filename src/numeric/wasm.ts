/** The four builds of a kernel in base64: with and without shared memory, with and without relaxed SIMD. */
export type WasmBuilds = Record<'private' | 'shared', Record<'strict' | 'relaxed', string>>;

const PAGE_BYTES = 65_536;
/** The first page is reserved for AssemblyScript's static data. */
const FIRST_FREE_BYTE = PAGE_BYTES;
export const MAX_WASM_BYTES = 65_536 * PAGE_BYTES;

/** Allocates a fixed-size WebAssembly memory of at least `bytes`. */
export function createMemory(bytes: number, shared = false): WebAssembly.Memory {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
}

/**
 * Assigns consecutive, 64-byte-aligned addresses to arrays of 4-byte elements with the given `lengths`. `end` is the
 * required memory size in bytes.
 */
export function computeLayout<Name extends string>(lengths: Record<Name, number>): Record<Name | 'end', number> {
  const addresses: Record<string, number> = {};
  let end = FIRST_FREE_BYTE;
  for (const [name, length] of Object.entries<number>(lengths)) {
    addresses[name] = end;
    end += Math.ceil(length / 16) * 64;
  }
  return { ...addresses, end } as Record<Name | 'end', number>;
}

const modules = new Map<string, WebAssembly.Module>();

function compileModule(base64: string): WebAssembly.Module | undefined {
  if (!modules.has(base64)) {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    if (WebAssembly.validate(bytes)) modules.set(base64, new WebAssembly.Module(bytes));
  }
  return modules.get(base64);
}

/**
 * Instantiates the build that matches `memory`, and returns its exports.
 * @param deterministic Disables relaxed SIMD, whose results depend on the processor.
 * @param imports The host functions that the kernel declares.
 */
export function instantiateKernel<Exports>(
  builds: WasmBuilds,
  memory: WebAssembly.Memory,
  deterministic = false,
  imports: WebAssembly.ModuleImports = {},
): Exports {
  const { relaxed, strict } = builds[memory.buffer instanceof ArrayBuffer ? 'private' : 'shared'];
  return new WebAssembly.Instance(((!deterministic && compileModule(relaxed)) || compileModule(strict))!, {
    env: { memory },
    kernel: imports,
  }).exports as Exports;
}
