import { placeInput } from './place-input';
import { placeViews } from './place-views';

export const place = {
  ...placeInput,
  ...placeViews,
  variety: 'Variety',
  otherVariety: 'Other variety',
  distance: 'Distance',
  intervalLow: '95% interval from',
  intervalHigh: '95% interval to',
  progress: {
    reading: 'Reading the texts',
    transcribing: 'Mapping their letters',
  },
  cli: {
    about: 'measure how far apart languages and dialects are',
    files: 'one text per variety, named by the file up to its first dot',
    wholeTexts: 'train and score on the whole texts (the thesis preset)',
    places: 'table of names, latitudes and longitudes',
    against: 'your own distance matrix, for a Mantel test',
    identify: 'an unlabelled sample, whose nearest varieties are listed',
    errorRates: 'word and character error rates, for line-aligned texts',
    out: 'directory to write CSV, Newick, NEXUS and GeoJSON files into',
    recompute: 'compute a project file’s stored result again if this version has a newer method',
    recomputeHint: 'To do so, add --recompute, which needs the texts.',
    rowIsModel: 'row = model, column = text',
  },
} as const;
