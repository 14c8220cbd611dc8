import { meaningBuild } from './meaning-build';
import { meaningEvaluate } from './meaning-evaluate';
import { meaningFiles } from './meaning-files';
import { meaningQuestionnaire } from './meaning-questionnaire';
import { meaningReport } from './meaning-report';

export const meaning = {
  views: {
    evaluate: 'Evaluate',
    explore: 'Explore words',
    build: 'Build a set',
    questionnaire: 'Questionnaire',
    analyse: 'Analyse answers',
  },
  start: {
    evaluate: {
      title: 'Evaluate a model',
      about: 'See how closely a model’s word similarities follow people’s ratings, and where it goes wrong.',
      name: 'Model evaluation',
    },
    build: {
      title: 'Build a set of pairs',
      about: 'Choose words and pair them for your own language, with the balance in view.',
      name: 'New set of pairs',
    },
    questionnaire: {
      title: 'Make a questionnaire',
      about: 'Turn word pairs into a link or a single file that people rate, with no server.',
      name: 'New questionnaire',
    },
    analyse: {
      title: 'Analyse answers',
      about: 'Drop in answer files, see how far people agree, and save the finished set.',
      name: 'Questionnaire answers',
    },
  },
  close: 'Close',
  remove: 'Remove',
  removeNamed: 'Remove “{{name}}”',
  confirmRemove: 'Remove “{{name}}” and all that belongs to it from this study? Your own files are not touched.',
  oneFile: 'Give one file here.',
  ...meaningFiles,
  ...meaningReport,
  ...meaningEvaluate,
  ...meaningBuild,
  ...meaningQuestionnaire,
} as const;
