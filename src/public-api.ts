// What both entries of the package export. docs/reference.md is generated from these declarations.

// Errors, messages and tasks
export { CodedError, InputError } from './core/errors';
export type { DisplayText, Message } from './core/message';
export type { Progress, TaskOptions } from './core/task';
export { formatMessage, setLanguage } from './i18n';
export { formatCsv, translateTable } from './i18n/tables';
export type { Table } from './io/table';

// Storage and project files
export type { StudyContext } from './pipeline/context';
export type { Project } from './pipeline/project/read-project';
export type { ExportOptions } from './pipeline/project/write-project';
export { listSettings } from './pipeline/settings';
export { createMemoryStore, type Store } from './pipeline/store';
export type { PortableStudy } from './pipeline/study';
export { exportStudy, openProject } from './studies/projects';

// Corpora
export { searchConcordance, type ConcordanceLine } from './corpus-stats/concordance';
export { countFrequencies, type QueryFrequencies } from './corpus-stats/frequencies';
export type { Corpus } from './corpus/corpus';
export type { CorpusView } from './corpus/lexicon';
export { partitionByMetadata, partitionByPeriod, type Partition } from './corpus/partition';
export { parsePeriods, type Period } from './corpus/periods';
export type { ImportOptions } from './corpus/readers/list-files';
export { getDefaultSpelling, type Spelling } from './corpus/spelling';
export type { InputFile } from './io/input-file';
export { importCorpus } from './studies/shared/corpus/import-corpus';
export { openCorpus } from './studies/shared/corpus/open-corpus';
export { createCorpusOverview, type CorpusOverview } from './studies/shared/corpus/overview';

// Word vectors
export type { Embedding } from './embedding/embedding';
export { KeyedVectors, type WordMatch } from './embedding/keyed-vectors';
export { formatVecLines } from './embedding/vector-files/write-text';
export { trainModel, type TrainModelOptions, type TrainedEmbedding } from './studies/shared/training/train-model';

// Time
export { formatTimeMethods } from './i18n/reports/time';
export type { Finding } from './lexical-change/finding';
export { TimeApi, type TimeOptions } from './studies/time/api';
export { createFindingsTable, toTimeResultJson } from './studies/time/exports';
export { selectSubstitutions, type TimeResult } from './studies/time/result/result';
export { TIME_SETTINGS, type TimeSettings } from './studies/time/settings';
export { createTimeState, type TimeState } from './studies/time/state';
export { listResultWarnings } from './studies/time/warnings';

// Place
export { analyzeDistances, type DistanceAnalysis } from './dialectometry/analysis';
export { toNewick } from './dialectometry/exchange/phylogeny';
export { computeMantelTest } from './dialectometry/mantel';
export { formatExportFile } from './i18n/reports/place';
export { createDistanceResult, type DistanceMeasure, type DistanceResult } from './language-distance/measure';
export { perplexityMeasure } from './language-distance/perplexity/measure';
export { soundPatternMeasure } from './language-distance/sound-pattern/measure';
export { transcribeText } from './language-distance/transcription/transcript';
export { PlaceApi } from './studies/place/api';
export { listExportFiles, type PlaceReport } from './studies/place/exports';
export { PLACE_PRESETS, PLACE_SETTINGS, type PlaceSettings } from './studies/place/settings';
export { createPlaceState, type PlaceState, type Sample } from './studies/place/state';
export type { SampleSource } from './studies/place/texts/import-samples';
export { validateSamples } from './studies/place/warnings';
export type { Comparison } from './dialectometry/comparison';

// Meaning
export { MeaningApi } from './studies/meaning/api';
export { createSliceTable, toEvaluationJson } from './studies/meaning/exports';
export { MEANING_SETTINGS, type MeaningSettings } from './studies/meaning/settings';
export { createMeaningState, type MeaningState } from './studies/meaning/state';
export { analyzeAnswers, type AnswerAnalysis } from './word-similarity/agreement/answer-analysis';
export { readAnswerFiles } from './word-similarity/agreement/answer-files';
export { buildEvaluationReport, type EvaluationReport } from './word-similarity/evaluation/report';
export { scorePairs } from './word-similarity/evaluation/score-pairs';
export { VectorLookup } from './word-similarity/evaluation/vector-lookup';
export type { PairSet } from './word-similarity/pairs/pair-set';
export { readPairSet } from './word-similarity/pairs/read-pair-set';
