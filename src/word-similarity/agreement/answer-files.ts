import { isInputError } from '../../core/errors';
import { createMessage, type DisplayText, type Message } from '../../core/message';
import { unpackArchives } from '../../io/archives';
import { describeImportIssue } from '../../io/import-issue';
import type { InputFile } from '../../io/input-file';
import type { WordPair } from '../pairs/pair-set';
import { readAnswers, type Answers } from '../questionnaire/formats';

export interface AnswerFile extends Answers {
  /** The file name. */
  file: string;
}

/** Reads answer files, which may be inside archives. An invalid file is skipped with a warning. */
export async function readAnswerFiles(inputs: InputFile[]): Promise<{ files: AnswerFile[]; warnings: DisplayText[] }> {
  const unpacked = await unpackArchives(inputs);
  const files: AnswerFile[] = [];
  const warnings: DisplayText[] = unpacked.skipped.map(describeImportIssue);
  for (const file of unpacked.files) {
    try {
      files.push({ ...(await readAnswers(file)), file: file.name });
    } catch (error) {
      if (!isInputError(error)) throw error;
      warnings.push(error.detail);
    }
  }
  return { files, warnings };
}

/** Returns the first file of the questionnaire that is most frequent among `files`, or undefined if there are none. */
export function findModalQuestionnaireFile(files: AnswerFile[]): AnswerFile | undefined {
  const counts = files.map(
    ({ questionnaire }) => files.filter((other) => other.questionnaire === questionnaire).length,
  );
  return files[counts.indexOf(Math.max(...counts))];
}

function isForQuestionnaire(questionnaireId: string, pairs: WordPair[], { questionnaire, answers }: Answers): boolean {
  return (
    questionnaire === questionnaireId &&
    answers.length === pairs.length &&
    pairs.every(([first, second], index) => answers[index][0] === first && answers[index][1] === second)
  );
}

/**
 * Merges `newFiles` into `existingFiles`, keeping the last saved file of each response session. A file that does not
 * match `questionnaireId` and `pairs` is rejected. Every rejected or replaced file gives one warning.
 */
export function mergeAnswerFiles(
  questionnaireId: string,
  pairs: WordPair[],
  existingFiles: AnswerFile[],
  newFiles: AnswerFile[],
): { files: AnswerFile[]; warnings: Message[] } {
  const filesBySession = new Map(existingFiles.map((file) => [file.sitting, file]));
  const warnings: Message[] = [];
  for (const file of newFiles) {
    const existing = filesBySession.get(file.sitting);
    if (!isForQuestionnaire(questionnaireId, pairs, file)) {
      warnings.push(createMessage('meaning.answerFiles.otherQuestionnaire', { file: file.file, title: file.title }));
    } else if (!existing) {
      filesBySession.set(file.sitting, file);
    } else if (JSON.stringify(existing.answers) === JSON.stringify(file.answers)) {
      const reason = file.file === existing.file ? 'alreadyImported' : 'duplicate';
      warnings.push(createMessage(`meaning.answerFiles.${reason}`, { file: file.file, other: existing.file }));
    } else {
      const [older, newer] =
        Date.parse(file.savedAt) > Date.parse(existing.savedAt) ? [existing, file] : [file, existing];
      filesBySession.set(file.sitting, newer);
      warnings.push(createMessage('meaning.answerFiles.superseded', { file: older.file, other: newer.file }));
    }
  }
  return { files: [...filesBySession.values()], warnings };
}
