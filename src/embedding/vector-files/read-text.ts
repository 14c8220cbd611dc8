import { InputError, toInputError } from '../../core/errors';
import { createMessage, type Message } from '../../core/message';
import type { InputFile } from '../../io/input-file';
import { readLines } from '../../io/text';
import { parseNumbers } from './parse-numbers';
import { VectorCollector } from './vector-collector';
import type { ReadVectorsOptions, VectorFile } from './vector-file';

/** Only spaces and tabs separate fields. A no-break space is part of its word. */
const SEPARATOR = /[ \t]+/;
const HEADER = /^[ \t]*(\d+)[ \t]+(\d+)[ \t]*$/;

const splitFields = (line: string): string[] => line.split(SEPARATOR).filter(Boolean);
const isNumber = (field: string): boolean => parseNumbers(field, 0, new Float32Array(1));

/** Parses the numbers of `line` into `vector`, and returns its word. */
function parseLine(line: string, vector: Float32Array, getLocation: () => Message): string {
  const wordEnd = line.search(SEPARATOR);
  if (wordEnd > 0 && parseNumbers(line, wordEnd, vector)) return line.slice(0, wordEnd);

  const fields = splitFields(line);
  const wordFields = fields.length - vector.length;
  // Some of GloVe's published words have spaces in them, such as ". . .".
  const hasWord = wordFields > 0 && !fields.slice(1, wordFields).some(isNumber);
  if (hasWord && parseNumbers(fields.slice(wordFields).join(' '), 0, vector)) {
    return fields.slice(0, wordFields).join(' ');
  }
  const value = wordFields === 1 && fields.slice(1).find((field) => !isNumber(field));
  throw toInputError(
    value
      ? createMessage('vectors.notNumber', { location: getLocation(), value: value.slice(0, 40) })
      : createMessage('vectors.wrongValueCount', {
          location: getLocation(),
          actual: fields.length - 1,
          expected: vector.length,
        }),
  );
}

/** Reads the text format of word2vec and fastText, or that of GloVe, which omits the header line. */
export async function readTextVectors(
  file: InputFile,
  { maxWords, onProgress }: ReadVectorsOptions,
): Promise<VectorFile> {
  let collector: VectorCollector | undefined;
  let vector = new Float32Array(0);
  let declared: number | undefined;
  let [position, readCount, partial] = [0, 0, false];
  const getLocation = (): Message => createMessage('vectors.location.line', { file: file.name, position });

  for await (const line of readLines(file)) {
    position++;
    if (!/\S/.test(line)) continue;
    if (!collector) {
      const header = HEADER.exec(line);
      const fields = splitFields(line);
      if (!header && (fields.length < 2 || !isNumber(fields.at(-1)!))) {
        throw new InputError('vectors.unknownFormat', { location: getLocation() });
      }
      declared = header ? Number(header[1]) : undefined;
      const dimensions = header ? Number(header[2]) : fields.length - 1;
      collector = new VectorCollector(file.name, 'line', dimensions, Math.min(declared ?? 0, maxWords));
      vector = new Float32Array(dimensions);
      if (header) continue;
    }
    if (readCount === declared) throw new InputError('vectors.tooManyWords', { location: getLocation(), declared });
    partial = readCount === maxWords;
    if (partial) break;
    collector.add(parseLine(line, vector, getLocation), vector, position);
    if (++readCount % 4096 === 0) onProgress?.(readCount, declared && readCount / Math.min(declared, maxWords));
  }

  if (!collector) throw new InputError('vectors.empty', { file: file.name });
  if (declared !== undefined && readCount < declared && !partial) {
    throw new InputError('vectors.tooFewWords', { location: getLocation(), readCount, declared });
  }
  return { ...collector.finish(), format: declared === undefined ? 'glove' : 'word2vec-text', partial };
}
