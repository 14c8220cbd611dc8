declare module '*.as.ts?wasm' {
  const builds: import('./numeric/wasm').WasmBuilds;
  export default builds;
}

declare module 'comlink/dist/esm/node-adapter.mjs' {
  export default function nodeEndpoint(port: object): import('comlink').Endpoint;
}

declare module '*?standalone' {
  const page: { script: string; style: string };
  export default page;
}

declare module 'pdfjs-dist/legacy/build/pdf.worker.mjs';

declare module 'dataset:*' {
  const url: string;
  export default url;
}

declare module 'example:highlights' {
  const highlights: Record<'time' | 'place' | 'meaning', [first: string, second: string, value: number][]>;
  export default highlights;
}

declare module 'example:*' {
  const url: string;
  export default url;
}
