import { InputError } from '../../core/errors';
import type { TaskOptions } from '../../core/task';
import { tokenizeText, type Alphabet } from '../transcription/transcriber';
import { transcribeTokens } from '../transcription/transcript';
import type { NgramModelSet } from './model-set';
import { computeSegmentSurprisals } from './ngram/cpu';
import { selectHeldOutPassages } from './split';
import { computePassageSurprisal, type PassageSurprisal } from './surprisal';

export interface PassageScore extends PassageSurprisal {
  /** The perplexity of the same passage under the model of its own variety. */
  ownPerplexity: number;
}

/** Scores held-out passage `passageIndex` (modulo their number) of variety `textIndex` with model `modelIndex`. */
export async function scorePassage(
  models: NgramModelSet,
  modelIndex: number,
  textIndex: number,
  passageIndex: number,
): Promise<PassageScore> {
  const transcript = models.transcripts[textIndex];
  const { heldOut, training } = selectHeldOutPassages(transcript);
  const passage = heldOut[passageIndex % heldOut.length] ?? training[0];
  const scoreWith = async (variety: number): Promise<PassageSurprisal> =>
    computePassageSurprisal(await models.trainModel(variety), models.split.symbolTable, transcript, passage);
  return { ...(await scoreWith(modelIndex)), ownPerplexity: (await scoreWith(textIndex)).perplexity };
}

export interface Identification {
  /** Every variety, in ascending order of its model's perplexity on the text. */
  ranking: { variety: number; perplexity: number }[];
  /** The length of the text as the best variety transcribes it. */
  symbolCount: number;
  /** The first `MAX_SURPRISAL_TOKEN_COUNT` tokens under the best model. */
  surprisal: PassageSurprisal;
}

const MAX_SURPRISAL_TOKEN_COUNT = 80;

/**
 * Ranks the varieties of `models`, whose transcripts are in `alphabet`, by perplexity on `text`. Each variety uses its
 * own transcriber, because a short text is too little to detect orthographic conventions from.
 */
export async function identifyVariety(
  models: NgramModelSet,
  alphabet: Alphabet,
  text: string,
  task: TaskOptions = {},
): Promise<Identification> {
  const { symbolTable } = models.split;
  const tokenized = tokenizeText(text.normalize(), alphabet);
  const transcripts = models.transcripts.map(({ transcriber }) => transcribeTokens(transcriber, tokenized));
  if (transcripts.some(({ symbolCount }) => symbolCount === 0)) throw new InputError('distance.errors.noLetters');
  const ranking: Identification['ranking'] = [];
  for (const [variety, transcript] of transcripts.entries()) {
    task.signal?.throwIfAborted();
    const symbols = symbolTable.encode(transcript, [[0, transcript.tokens.length]]);
    const [bits] = computeSegmentSurprisals(await models.trainModel(variety), symbols, [1, symbols.length]);
    ranking.push({ variety, perplexity: 2 ** (bits / (symbols.length - 1)) });
  }
  const [{ variety: bestVariety }] = ranking.sort((a, b) => a.perplexity - b.perplexity);
  const transcript = transcripts[bestVariety];
  const tokenCount = Math.min(MAX_SURPRISAL_TOKEN_COUNT, transcript.tokens.length);
  const surprisal = computePassageSurprisal(await models.trainModel(bestVariety), symbolTable, transcript, [
    0,
    tokenCount,
  ]);
  return { ranking, symbolCount: transcript.symbolCount, surprisal };
}
