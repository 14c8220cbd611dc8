import { range } from '../../numeric/statistics';
import { MAX_BLOCK_COUNT } from '../blocks';
import {
  listLineRanges,
  sampleEvenly,
  splitPassages,
  type TokenRange,
  type Transcript,
} from '../transcription/transcript';
import type { SegmentedText } from './ngram/kernels';
import { BOUNDARY, SymbolTable } from './ngram/symbol-table';

const PASSAGE_SYMBOL_COUNT = 200;
const HELD_OUT_INTERVAL = 5;
/** Perplexities have converged at this many passages per text. */
const MAX_HELD_OUT_PASSAGE_COUNT = 500;

/** One encoded `training` text per variety, and the `test` text of all varieties, which every model scores. */
export interface TrainTestSplit {
  symbolTable: SymbolTable;
  training: Uint32Array[];
  test: SegmentedText;
  /** The variety that each test segment comes from. */
  segmentVarieties: number[];
}

/** Holds out every fifth passage, so that both sets cover the whole text. */
export function selectHeldOutPassages(transcript: Transcript): { training: TokenRange[]; heldOut: TokenRange[] } {
  const passages = splitPassages(
    transcript,
    Math.min(PASSAGE_SYMBOL_COUNT, transcript.symbolCount / HELD_OUT_INTERVAL),
  );
  const isHeldOut = (index: number): boolean => index % HELD_OUT_INTERVAL === 1;
  return {
    training: passages.filter((_, index) => !isHeldOut(index)),
    heldOut: sampleEvenly(
      passages.filter((_, index) => isHeldOut(index)),
      MAX_HELD_OUT_PASSAGE_COUNT,
    ),
  };
}

/** `findSegmentEnds` returns the exclusive end offsets of the segments of one text. */
function concatenateTestTexts(
  texts: Uint32Array[],
  findSegmentEnds: (text: Uint32Array) => number[],
): Pick<TrainTestSplit, 'test' | 'segmentVarieties'> {
  const symbols = new Uint32Array(texts.reduce((total, text) => total + text.length - 1, 1));
  const offsets = [1];
  const segmentVarieties: number[] = [];
  let offset = 0;
  texts.forEach((text, variety) => {
    symbols.set(text, offset);
    for (const end of findSegmentEnds(text)) {
      offsets.push(offset + end);
      segmentVarieties.push(variety);
    }
    // The final boundary of one text is the initial boundary of the next.
    offset += text.length - 1;
  });
  return { test: { symbols, offsets: Uint32Array.from(offsets) }, segmentVarieties };
}

/** Returns training texts of equal length, and one test segment per held-out passage. */
export function createHeldOutSplit(transcripts: Transcript[]): TrainTestSplit {
  const symbolTable = new SymbolTable(transcripts);
  const partitions = transcripts.map(selectHeldOutPassages);
  const availableSizes = transcripts.map(
    (transcript, variety) => symbolTable.encode(transcript, partitions[variety].training).length,
  );
  const trainingSize = Math.min(...availableSizes);
  const training = transcripts.map((transcript, variety) => {
    const passages = partitions[variety].training;
    const selected = sampleEvenly(
      passages,
      Math.ceil((1.02 * passages.length * trainingSize) / availableSizes[variety]) + 1,
    );
    return symbolTable
      .encode(transcript, selected)
      .slice(0, trainingSize)
      .fill(BOUNDARY, trainingSize - 1);
  });
  const testTexts = transcripts.map((transcript, variety) =>
    symbolTable.encode(transcript, partitions[variety].heldOut),
  );
  const findPassageEnds = (text: Uint32Array): number[] =>
    range(text.length + 1).filter((end) => end > 1 && text[end - 1] === BOUNDARY);
  return { symbolTable, training, ...concatenateTestTexts(testTexts, findPassageEnds) };
}

/** Uses each whole text for both training and testing, as the thesis does. Each block is one test segment. */
export function createWholeTextSplit(transcripts: Transcript[]): TrainTestSplit {
  const symbolTable = new SymbolTable(transcripts);
  const training = transcripts.map((transcript) => symbolTable.encode(transcript, listLineRanges(transcript)));
  const findBlockEnds = ({ length }: Uint32Array): number[] =>
    range(MAX_BLOCK_COUNT).map((block) => 1 + Math.ceil(((block + 1) * (length - 1)) / MAX_BLOCK_COUNT));
  return { symbolTable, training, ...concatenateTestTexts(training, findBlockEnds) };
}
