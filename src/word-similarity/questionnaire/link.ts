import { createMessage } from '../../core/message';
import { readQuestionnaire, type Questionnaire } from './formats';

/** Returns `questionnaire` as gzipped JSON in URL-safe base64. The gzip checksum detects a truncated or altered link. */
export async function encodeQuestionnaireLink(questionnaire: Questionnaire): Promise<string> {
  const compressed = new Blob([JSON.stringify(questionnaire)]).stream().pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(compressed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Decodes the output of `encodeQuestionnaireLink`. Throws an `InputError` if `payload` is corrupt. */
export function decodeQuestionnaireLink(payload: string): Promise<Questionnaire> {
  // Decoding inside `stream` lets `readQuestionnaire` report invalid base64 like any other corruption.
  const stream = (): ReadableStream<Uint8Array<ArrayBuffer>> => {
    const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
    return new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]).stream();
  };
  return readQuestionnaire({ name: 'link.gz', size: payload.length, stream }, createMessage('meaning.documents.link'));
}
