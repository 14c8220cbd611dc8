import { distance as computeEditDistance } from 'fastest-levenshtein';
import { sum } from '../../numeric/statistics';
import { createSymmetricMatrix, type SquareMatrix } from '../square-matrix';
import { getWordIds, listLineRanges, type Transcript } from '../transcription/transcript';

/** `rates[reference][hypothesis]`. The matrices are asymmetric, so this is not a `DistanceMeasure`. */
export interface ErrorRates {
  word: SquareMatrix;
  character: SquareMatrix;
}

/**
 * Encodes each distinct item in the `versions` of one line as one UTF-16 code unit, as `fastest-levenshtein` requires.
 */
function encodeAsCodeUnits(versions: string[][]): string[] {
  const codeUnits = new Map<string, string>();
  const getCodeUnit = (item: string): string => {
    if (!codeUnits.has(item)) codeUnits.set(item, String.fromCharCode(codeUnits.size));
    return codeUnits.get(item)!;
  };
  return versions.map((items) => items.map(getCodeUnit).join(''));
}

/** `lines[line][variety]` is a list of words or of characters. */
function computeErrorRateMatrix(lines: string[][][]): SquareMatrix {
  const encodedLines = lines.map(encodeAsCodeUnits);
  const editCounts = createSymmetricMatrix(encodedLines[0].length, (a, b) =>
    sum(encodedLines.map((line) => computeEditDistance(line[a], line[b]))),
  );
  return editCounts.map((row, reference) => {
    const length = sum(encodedLines.map((line) => line[reference].length));
    return row.map((count) => count / length);
  });
}

/** Returns the Levenshtein distance per word and per character of the reference. `transcripts` must be line-aligned. */
export function computeErrorRates(transcripts: Transcript[]): ErrorRates {
  const lineRanges = transcripts.map(listLineRanges);
  const words = lineRanges[0].map((_, line) =>
    transcripts.map((transcript, variety) =>
      getWordIds(transcript, lineRanges[variety][line]).map((id) => transcript.transcriptions[id]),
    ),
  );
  return {
    word: computeErrorRateMatrix(words),
    character: computeErrorRateMatrix(words.map((versions) => versions.map((line) => [...line.join(' ')]))),
  };
}
