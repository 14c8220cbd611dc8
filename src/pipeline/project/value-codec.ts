import { parse, stringify } from 'devalue';

const ARRAY_TYPES = [
  ...[Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array],
  ...[Float32Array, Float64Array, BigInt64Array, BigUint64Array],
];

type ArrayLocation = [type: string, offset: number, byteLength: number];

/** Serializes plain data with devalue. Each typed array goes to `arrays`, and `structure` holds its location. */
export function encodeValue(value: unknown): { structure: string; arrays: Uint8Array[] } {
  const arrays: Uint8Array[] = [];
  let totalBytes = 0;
  const structure = stringify(value, {
    Bytes(part: unknown): ArrayLocation | undefined {
      if (!ArrayBuffer.isView(part)) return undefined;
      const { name } = ARRAY_TYPES.find((type) => part instanceof type)!;
      arrays.push(new Uint8Array(part.buffer, part.byteOffset, part.byteLength));
      return [name, (totalBytes += part.byteLength) - part.byteLength, part.byteLength];
    },
    // devalue rejects the key `__proto__`, which can be a word of a corpus.
    Entries: (part: unknown) => part instanceof Object && Object.hasOwn(part, '__proto__') && Object.entries(part),
  });
  return { structure, arrays };
}

/** Reverses `encodeValue`. `arrays` is the concatenation of its arrays. */
export function decodeValue(structure: string, arrays: ArrayBuffer): unknown {
  return parse(structure, {
    Bytes([name, offset, byteLength]: ArrayLocation) {
      const Type = ARRAY_TYPES.find((type) => type.name === name)!;
      if (!(offset + byteLength <= arrays.byteLength)) throw new RangeError(name);
      return new Type(arrays.slice(offset, offset + byteLength));
    },
    Entries: Object.fromEntries,
  });
}
