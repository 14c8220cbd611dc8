import { createMessage, type DisplayText } from '../core/message';

/** A file, or a part of one, that was skipped or read with a warning. It is stored, and is part of the JSON output. */
export interface ImportIssue {
  /** The file name, or a message that adds the row, line, sheet or tier. */
  where: DisplayText;
  reason: DisplayText;
}

/** Returns one sentence with the location and the reason. The error of a whole file names that file already. */
export function describeImportIssue({ where, reason }: ImportIssue): DisplayText {
  const namesFile =
    typeof where === 'string' &&
    (typeof reason === 'string' ? reason.startsWith(where) : reason.params?.file === where);
  return namesFile ? reason : createMessage('corpus.issue', { where, reason });
}
