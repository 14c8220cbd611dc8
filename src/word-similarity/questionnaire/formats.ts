// The JSON formats of questionnaires and answer files. Their field names are documented, and must not change.
import * as v from 'valibot';
import { InputError } from '../../core/errors';
import type { DisplayText } from '../../core/message';
import { readFirstBytes } from '../../io/bytes';
import type { InputFile } from '../../io/input-file';
import { MAX_RATING } from '../pairs/pair-set';

export const MAX_QUESTIONNAIRE_PAIRS = 5000;
const MAX_DOCUMENT_BYTES = 8_000_000;
const DOCUMENT_VERSION = 1;

export const QUESTIONNAIRE_FORMAT = { format: 'isogloss-questionnaire', version: DOCUMENT_VERSION } as const;
export const ANSWERS_FORMAT = { format: 'isogloss-answers', version: DOCUMENT_VERSION } as const;

const NON_EMPTY_STRING = v.pipe(v.string(), v.nonEmpty());
const RATING = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_RATING));
const TIMESTAMP = v.pipe(v.string(), v.isoTimestamp());

const QUESTIONNAIRE_SCHEMA = v.object({
  format: v.literal(QUESTIONNAIRE_FORMAT.format),
  version: v.literal(DOCUMENT_VERSION),
  id: NON_EMPTY_STRING,
  title: v.string(),
  instructions: v.string(),
  examples: v.array(
    v.object({
      first: NON_EMPTY_STRING,
      second: NON_EMPTY_STRING,
      similarity: RATING,
      relatedness: RATING,
      comment: v.string(),
    }),
  ),
  pairs: v.pipe(
    v.array(v.strictTuple([NON_EMPTY_STRING, NON_EMPTY_STRING])),
    v.minLength(1),
    v.maxLength(MAX_QUESTIONNAIRE_PAIRS),
  ),
});

const ANSWERS_SCHEMA = v.object({
  format: v.literal(ANSWERS_FORMAT.format),
  version: v.literal(DOCUMENT_VERSION),
  /** The id of the questionnaire. */
  questionnaire: NON_EMPTY_STRING,
  title: v.string(),
  /** The name that the participant entered. */
  participant: NON_EMPTY_STRING,
  /** The id of the response session. Every save of one session has the same id. */
  sitting: NON_EMPTY_STRING,
  startedAt: TIMESTAMP,
  savedAt: TIMESTAMP,
  /** Both words, similarity and relatedness of each pair, in the questionnaire's order. Null is a skipped rating. */
  answers: v.pipe(
    v.array(v.strictTuple([NON_EMPTY_STRING, NON_EMPTY_STRING, v.nullable(RATING), v.nullable(RATING)])),
    v.minLength(1),
    v.maxLength(MAX_QUESTIONNAIRE_PAIRS),
  ),
});

const NEWER_DOCUMENT_SCHEMA = v.object({
  format: v.picklist([QUESTIONNAIRE_FORMAT.format, ANSWERS_FORMAT.format]),
  version: v.pipe(v.number(), v.gtValue(DOCUMENT_VERSION)),
});

export type Questionnaire = v.InferOutput<typeof QUESTIONNAIRE_SCHEMA>;
export type RatedExample = Questionnaire['examples'][number];
export type Answers = v.InferOutput<typeof ANSWERS_SCHEMA>;

/** Returns the current time in ISO 8601, as `startedAt` and `savedAt` require. */
export function createTimestamp(): string {
  return new Date().toISOString();
}

/** Returns the JSON value that `extractJson` finds in the text of `file`, or undefined if there is no valid one. */
async function readJson(file: InputFile, extractJson = (text: string): string => text): Promise<unknown> {
  try {
    const bytes = await readFirstBytes(file, MAX_DOCUMENT_BYTES);
    return JSON.parse(extractJson(new TextDecoder('utf-8', { fatal: true }).decode(bytes)));
  } catch {
    return undefined;
  }
}

function parseDocument<Document>(
  json: unknown,
  schema: v.GenericSchema<Document>,
  invalidCode: 'invalidAnswers' | 'invalidQuestionnaire',
  sourceName: DisplayText,
): Document {
  const result = v.safeParse(schema, json);
  if (result.success) return result.output;
  const code = v.is(NEWER_DOCUMENT_SCHEMA, json) ? 'newerVersion' : invalidCode;
  throw new InputError(`meaning.documents.${code}`, { file: sourceName });
}

/** Reads an answer file. Throws an `InputError` if it is invalid or has a newer version. */
export async function readAnswers(file: InputFile): Promise<Answers> {
  return parseDocument(await readJson(file), ANSWERS_SCHEMA, 'invalidAnswers', file.name);
}

/**
 * Reads a questionnaire, whose JSON is the text of `file` or the part of it that `extractJson` returns. Throws an
 * `InputError` that names `sourceName` if it is invalid or has a newer version.
 */
export async function readQuestionnaire(
  file: InputFile,
  sourceName: DisplayText,
  extractJson?: (text: string) => string,
): Promise<Questionnaire> {
  return parseDocument(await readJson(file, extractJson), QUESTIONNAIRE_SCHEMA, 'invalidQuestionnaire', sourceName);
}
