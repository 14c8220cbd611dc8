/** Fetches the bundled asset at `url` as a `File` called `name`. */
export async function fetchFile(url: string, name: string): Promise<File> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Fetching ${name} failed with HTTP status ${response.status}`);
  return new File([await response.blob()], name);
}

/** Like `fetchFile`, but decompresses the gzip response. */
export async function fetchGzippedFile(url: string, name: string): Promise<File> {
  const decompressed = (await fetchFile(url, name)).stream().pipeThrough(new DecompressionStream('gzip'));
  return new File([await new Response(decompressed).blob()], name);
}
