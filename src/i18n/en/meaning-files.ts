/** Errors, warnings and progress of the meaning study’s imports. `location` is a file name and a line number. */
export const meaningFiles = {
  missingArtifact: 'Part of this study ({{key}}) was removed, perhaps in another tab. Reload the page.',
  modelFile: {
    reading: 'Reading {{file}}',
    wordCount_one: '{{count, number}} word',
    wordCount_other: '{{count, number}} words',
    partial: 'Only the first {{maxWords, number}} words of the file were read.',
    multipleFiles: '{{file}} holds {{fileCount, number}} files. Unpack it and give the model that you want.',
  },
  linkedModel: {
    name: '{{study}}: {{label}}',
    missing: 'The model {{name}} is no longer in its time study. Remove it here, or train it again there.',
  },
  pairs: {
    location: '{{file}}, line {{line}}',
    empty: '{{file}} has no word pairs. Give a table with one pair a row: two words, then any scores.',
    noScoreColumn: '{{file}} has word pairs but no column of scores. Add one, or collect scores with a questionnaire.',
    tooManyColumns:
      '{{location}} has more than the header’s {{columnCount}} columns. If it has a decimal comma, separate the columns with semicolons or tabs.',
    missingWord: '{{location}}: a word is missing. Fill it in or remove the line.',
    ambiguousLine: '{{location}}: this is not clearly one pair. Put a comma between its two words, or remove the line.',
    invalidScore: '{{location}}: “{{value}}” under {{name}} is not a number. Correct it or remove the line.',
    missingScore: '{{location}}: there is no score under {{name}}. Fill it in or remove the line.',
    duplicateColumn: '{{file}} has two columns named {{name}}. Rename one.',
    inferredTitle: '{{location}}: “{{title}}” is taken as a title.',
    inferredHeader: '{{location}} has no score, so it is taken as the header.',
    inferredScoreColumn:
      '{{file}} has no header, so column {{column}} is taken as the score and no other numbers are used.',
    errorCells_one: '{{location}}: a cell with {{value}} counts as empty. Words and scores are intact.',
    errorCells_other:
      '{{location}}: {{count, number}} cells with errors such as {{value}} count as empty. Words and scores are intact.',
  },
  wordList: {
    empty: '{{file}} has no words. Give one word a row, with any further columns under a header.',
    missingHeader:
      '{{file}} has several columns but no header. Add a first row that names them, with “word” above the words.',
    invalidFrequency: '{{location}}: the frequency “{{value}}” is not a whole number. Correct it or remove the line.',
    duplicates_one: 'One repeated word is counted once.',
    duplicates_other: '{{count, number}} repeated words are counted once.',
  },
  wordCounts: {
    summary: 'Counted in {{tokenCount, number}} words of text, read as {{language, language}}.',
    moreSkipped: 'Skipped as well: {{unlistedCount, number}}.',
  },
  documents: {
    invalidQuestionnaire:
      '{{file}} is not a questionnaire, or is damaged or cut short. Ask its author to send it again.',
    invalidAnswers: '{{file}} is not an answer file, or is damaged or cut short. Ask the participant to save it again.',
    newerVersion: '{{file}} comes from a newer version of Isogloss. Update Isogloss to open it.',
    link: 'This link',
    tooManyPairs:
      'A questionnaire can have at most {{limit, number}} pairs, and this list has {{pairCount, number}}. Give a shorter list.',
  },
  answerFiles: {
    otherQuestionnaire: '{{file}} answers another questionnaire (“{{title}}”) and is left out.',
    duplicate: '{{file}} is a duplicate of {{other}} and is left out.',
    alreadyImported: '{{file}} was given before and is counted once.',
    superseded: '{{file}} is an earlier save of the answers in {{other}} and is left out.',
  },
  defaultQuestionnaire: {
    title: 'How close are these words?',
    instructions: [
      'You will see two words at a time. Give each pair two scores from 0 to 10.',
      'Similarity: could one word stand for the other? Give 10 if they mean the same, and 0 if they share no meaning.',
      'Relatedness: do they come up together? Give 10 if one always brings the other to mind, and 0 if they have nothing to do with each other.',
      'There are no right answers, so go by your first feeling. If you do not know a word, skip the pair.',
    ].join('\n\n'),
    synonyms: {
      first: 'sofa',
      second: 'couch',
      comment: 'Either word can stand for the other.',
    },
    associated: {
      first: 'key',
      second: 'door',
      comment: 'They go together, but are different things.',
    },
    antonyms: {
      first: 'early',
      second: 'late',
      comment: 'Opposites are closely related, but not similar.',
    },
    unrelated: {
      first: 'spoon',
      second: 'thunder',
      comment: 'They have nothing to do with each other.',
    },
  },
} as const;
