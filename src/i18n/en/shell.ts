export const shell = {
  studies: 'Studies',
  theme: 'Switch between light and dark',
  headline: 'Measure how language changes',
  lead: 'Drop in texts and see which words replaced which, how far apart dialects are, and whether a model agrees with people. No programming, no account.',
  privacy: 'Everything runs and stays on this computer. Nothing is uploaded.',
  saved: 'Your studies',
  studyName: 'Name of the study',
  delete: 'Delete',
  deleteNamed: 'Delete “{{name}}”',
  confirmDelete: 'Delete “{{name}}” and everything computed for it? This cannot be undone.',
  missingStudy: 'This study is not in this browser. It may have been deleted.',
  elsewhere:
    'This study is open in another tab. One tab at a time works on it, so that neither undoes the other’s changes.',
  useHere: 'Use it here instead',
  background: {
    running: 'Still working on “{{name}}”',
    finished: '“{{name}}” is ready.',
    failed: 'Work on “{{name}}” stopped.',
    dismiss: 'Dismiss',
    cannotDelete: 'This study is still running. Cancel that first.',
  },
  views: 'Views',
  time: {
    name: 'Time',
    question: 'Which words replaced which, and when?',
    intro:
      'Give dated texts. Isogloss learns each period’s word meanings and finds the words that took over from older ones.',
  },
  place: {
    name: 'Place',
    question: 'How far apart are languages and dialects?',
    intro: 'Give one text per variety, in any script. Get distances, trees and a map.',
  },
  meaning: {
    name: 'Meaning',
    question: 'Does a model judge similarity as people do?',
    intro: 'Score word vectors against human ratings, or collect ratings of your own with a questionnaire.',
  },
} as const;
