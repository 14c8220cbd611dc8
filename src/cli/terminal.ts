import { Console } from 'node:console';

/** Characters that move the cursor, start an escape sequence, break a line or reorder bidirectional text. */
const CONTROL_CHARACTER = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Replaces each control character with `\uXXXX`, which inside a JSON string still denotes that character. */
export function escapeControlCharacters(text: string): string {
  return text.replace(CONTROL_CHARACTER, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function escapeStream(stream: NodeJS.WriteStream): void {
  const write = stream.write.bind(stream) as (text: string, ...options: unknown[]) => boolean;
  // Output of worker threads arrives as bytes.
  stream.write = (chunk: string | Uint8Array, ...options: unknown[]): boolean =>
    write(Buffer.from(chunk).toString().split('\n').map(escapeControlCharacters).join('\n'), ...options);
}

/**
 * Escapes every control character but the line feed on stdout and stderr, whichever code writes it.
 * A string passed to `console.error` is one line, so its line feeds are escaped too.
 */
export function escapeTerminalOutput(): void {
  escapeStream(process.stdout);
  escapeStream(process.stderr);
  // Colours are escape sequences themselves.
  const plainConsole = new Console({ stdout: process.stdout, stderr: process.stderr, colorMode: false });
  console.log = plainConsole.log;
  console.error = console.warn = (...values: unknown[]): void =>
    plainConsole.error(...values.map((value) => (typeof value === 'string' ? escapeControlCharacters(value) : value)));
  // Node's own report would bypass `process.stderr.write`.
  process.on('uncaughtException', (error) => {
    console.error(error);
    process.exit(1);
  });
}
