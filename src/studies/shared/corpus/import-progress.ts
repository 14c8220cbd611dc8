import { createMessage } from '../../../core/message';
import { throttleProgress, type TaskOptions } from '../../../core/task';
import type { InputFile } from '../../../io/input-file';
import { sum } from '../../../numeric/statistics';

/** Progress within a smaller file is not worth the cost of an extra stream stage. */
const MIN_TRACKED_BYTES = 1e6;

interface ImportProgress {
  /** The files to read in place of the originals. They count the bytes that are read from them. */
  files: InputFile[];
  /** Reports that reading starts on `files[index]`, after `tokenCount` tokens in all. */
  startFile(index: number, tokenCount: number): void;
  reportTokenCount(tokenCount: number): void;
}

/** Reports to `task` the fraction of the bytes of `files` that have been read. The files must be read in order. */
export function createImportProgress(files: InputFile[], task: TaskOptions): ImportProgress {
  const totalBytes = sum(files.map((file) => file.size));
  const reportThrottled = throttleProgress(task);
  let [fileIndex, completedBytes, currentFileBytes] = [0, 0, 0];

  function addByteCounter(file: InputFile): InputFile {
    if (file.size < MIN_TRACKED_BYTES) return file;
    const stream: InputFile['stream'] = () => {
      currentFileBytes = 0;
      const transform: Transformer['transform'] = (chunk, controller) => {
        currentFileBytes += chunk.length;
        controller.enqueue(chunk);
      };
      return file.stream().pipeThrough(new TransformStream({ transform }));
    };
    return { name: file.name, size: file.size, crc: file.crc, gunzip: file.gunzip, stream };
  }

  function reportTokenCount(tokenCount: number): void {
    reportThrottled(() => ({
      label: createMessage('corpus.reading'),
      fraction: totalBytes ? (completedBytes + currentFileBytes) / totalBytes : undefined,
      detail: createMessage('corpus.wordsSoFar', { file: files[fileIndex].name, words: tokenCount }),
    }));
  }

  return {
    files: files.map(addByteCounter),
    reportTokenCount,
    startFile(index, tokenCount) {
      fileIndex = index;
      completedBytes = index === 0 ? 0 : completedBytes + files[index - 1].size;
      currentFileBytes = 0;
      reportTokenCount(tokenCount);
    },
  };
}
