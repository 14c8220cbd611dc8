export const lexicalChange = {
  progress: {
    profiles: 'Comparing how words are used',
    nearestCandidates: 'Matching falling words with rising ones',
    validation: 'Scoring',
  },
  errors: {
    invalidJson: '{{file}} is not a JSON object or list. Write it as {"word": "definition"}.',
    missingSecondColumn:
      '{{file}} has no row with two columns. Put the word in the first column and its definition or new word in the second.',
    noDefinedQueries:
      '{{file}} defines none of the last period’s common words. Check its language, and that the words are in the first column.',
    noTestablePairs:
      'No pair in {{file}} has 20 uses of the old word in one period and of the new word in a later one. Check that old words come first.',
    noQueryWords: '{{file}} holds no words. Put one on each line.',
  },
  charts: {
    word: 'Word',
    period: 'Period',
    frequency: { count: 'Count', rate: 'Per million words', low: '95% low', high: '95% high', switch: 'Switch' },
    switches: { title: 'Switches per period', count: 'Switches' },
    energy: { candidate: 'Candidate', inPeriod: 'In period', global: 'Global', value: 'Energy' },
    sweep: { title: 'The energy’s accuracy by α and θ', accuracy: '% in top 1' },
    projection: { title: 'Two periods in one space (PCA)' },
    losses: { step: 'Step', discriminator: 'Discriminator loss', map: 'Map loss', criterion: 'Match (mean CSLS)' },
    alignmentFrame: { title: 'The same words in both spaces', global: 'All periods' },
  },
} as const;
