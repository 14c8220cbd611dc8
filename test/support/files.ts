/** Returns an input file whose stream arrives in chunks of the given size. */
export function createInputFile(name, contents, chunkSize = 65_536) {
  const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : new Uint8Array(contents);
  return {
    name,
    size: bytes.length,
    stream() {
      let offset = 0;
      return new ReadableStream({
        pull(controller) {
          if (offset >= bytes.length) controller.close();
          else controller.enqueue(bytes.slice(offset, (offset += chunkSize)));
        },
      });
    },
  };
}

export async function collectItems(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}
