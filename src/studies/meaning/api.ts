import { hash } from 'ohash';
import { InputError } from '../../core/errors';
import type { DisplayText } from '../../core/message';
import { createRandomId } from '../../core/random-id';
import type { TaskOptions } from '../../core/task';
import { buildLexicon } from '../../corpus/lexicon';
import type { ImportOptions } from '../../corpus/readers/list-files';
import { getDefaultSpelling } from '../../corpus/spelling';
import type { Embedding } from '../../embedding/embedding';
import { createMemoryBlocks } from '../../embedding/vector-files/hashed-subwords';
import { getBaseName, withEncoding, type InputFile } from '../../io/input-file';
import { sum } from '../../numeric/statistics';
import type { StudyContext } from '../../pipeline/context';
import { createMemoryStore, type Store } from '../../pipeline/store';
import type { StudyRepository } from '../../pipeline/study';
import {
  analyzeAnswers,
  type AnswerAnalysis,
  type ParticipantFilter,
} from '../../word-similarity/agreement/answer-analysis';
import {
  findModalQuestionnaireFile,
  mergeAnswerFiles,
  readAnswerFiles,
  type AnswerFile,
} from '../../word-similarity/agreement/answer-files';
import { buildCandidates, type Candidates, type WordCounts } from '../../word-similarity/builder/candidates';
import { readWordList, type WordList } from '../../word-similarity/builder/word-list';
import { buildEvaluationReport, type EvaluationReport } from '../../word-similarity/evaluation/report';
import { scorePairs, type ScoredModel } from '../../word-similarity/evaluation/score-pairs';
import { VectorLookup, type WordQueryResult } from '../../word-similarity/evaluation/vector-lookup';
import { createUnratedSet, type PairSet, type WordPair } from '../../word-similarity/pairs/pair-set';
import { ANLAMVER_TYPE_COUNT } from '../../word-similarity/pairs/rare-words';
import { readPairSet, type PairFileKind } from '../../word-similarity/pairs/read-pair-set';
import {
  MAX_QUESTIONNAIRE_PAIRS,
  QUESTIONNAIRE_FORMAT,
  type Questionnaire,
} from '../../word-similarity/questionnaire/formats';
import { readQuestionnaireFile } from '../../word-similarity/questionnaire/html-file';
import { importCorpus } from '../shared/corpus/import-corpus';
import { loadArtifact, openEntryStore, sortWordCounts, type StoredQuestionnaire } from './artifacts';
import { serializeModel, type ModelExportFormat } from './exports';
import { openSubwordBlocks, saveImportedModel } from './models/imported-models';
import { listLinkableModels, loadLinkedModel } from './models/linked-models';
import { ModelCache } from './models/model-cache';
import { readModelFile, toFileEmbedding } from './models/model-file';
import { resolveMeaningSettings, type MeaningSettings } from './settings';
import { scoresStage } from './stages';
import {
  createEntryKey,
  type Entry,
  type EntryKind,
  type LinkableModel,
  type ModelEntry,
  type ModelLink,
  type QuestionnaireText,
} from './state';
import { listCorpusNotes, listModelNotes, listWordListNotes } from './warnings';

function summarizeModel({
  words,
  vectors,
  compose,
}: Embedding): Pick<ModelEntry, 'size' | 'dimensions' | 'subwords' | 'fingerprint'> {
  const [size, dimensions, subwords] = [words.length, vectors.columns, compose !== undefined];
  return { size, dimensions, subwords, fingerprint: hash([size, subwords, words.slice(0, 100), sum(vectors.values)]) };
}

/**
 * The operations of the meaning study. Methods that import or create something store it and return an `Entry`, which
 * the caller keeps, normally in a `MeaningState`. Invalid input is rejected with an `InputError`.
 */
export class MeaningApi {
  private readonly store: Store;
  private readonly repository?: StudyRepository;
  private readonly models: ModelCache;

  /** Without a context, entries are kept in memory. */
  constructor({ store, repository }: Pick<StudyContext, 'store' | 'repository'> = { store: createMemoryStore() }) {
    this.store = store;
    this.repository = repository;
    this.models = new ModelCache(store, repository);
  }

  // Evaluation

  /**
   * Evaluates each of `modelFiles` on the rated set in `pairFile`. Nothing is stored, and only one model is in memory at
   * a time. `warnings` are those of the readers. An id in `settings.slices` that the set lacks is an error.
   */
  async evaluateFiles(
    modelFiles: InputFile[],
    pairFile: InputFile,
    settings: Partial<MeaningSettings> = {},
    task: TaskOptions = {},
  ): Promise<{ report: EvaluationReport; warnings: DisplayText[] }> {
    const { maxWords, ignoreCase, ...evaluationSettings } = resolveMeaningSettings(settings);
    const { set, warnings: pairWarnings } = await readPairSet(pairFile);
    const warnings: DisplayText[] = [...pairWarnings];
    const scoredModels: ScoredModel[] = [];
    for (const file of modelFiles) {
      const blocks = createMemoryBlocks();
      const vectorFile = await readModelFile(file, maxWords ?? Infinity, blocks, task);
      warnings.push(...vectorFile.notes);
      const lookup = new VectorLookup(toFileEmbedding(vectorFile, blocks));
      scoredModels.push({ name: file.name, scores: await scorePairs(lookup, set.pairs, ignoreCase) });
    }
    const report = buildEvaluationReport(set, scoredModels, evaluationSettings, task);
    const ids = report.bySlice.map(({ id }) => id);
    const unknownId = evaluationSettings.slices.find((id) => !ids.includes(id));
    if (unknownId !== undefined) throw new InputError('meaning.report.unknownSlice', { id: unknownId, ids });
    return { report, warnings };
  }

  /**
   * Evaluates `models` on the stored set `setKey`. Their cosines are cached, so a change of slices, margin or OOV policy
   * loads no model. An id in `settings.slices` that the set lacks, such as one of a removed model, is ignored.
   */
  async evaluateModels(
    setKey: string,
    models: ModelEntry[],
    settings: Partial<MeaningSettings> = {},
    task: TaskOptions = {},
  ): Promise<EvaluationReport> {
    const { ignoreCase, margin, unseen, slices, seed } = resolveMeaningSettings(settings);
    const set = await this.getPairSet(setKey);
    const scoredModels: ScoredModel[] = [];
    for (const model of models) {
      const input = { setKey, ignoreCase, pairs: set.pairs, loadModel: () => this.models.loadModel(model) };
      const scores = await scoresStage.loadOrRun(openEntryStore(this.store, model.key), input, task);
      scoredModels.push({ name: model.name, scores });
    }
    return buildEvaluationReport(set, scoredModels, { margin, unseen, slices, seed }, task);
  }

  // Models

  /**
   * Stores the first `maxWords` vectors of `file`, by default all. A failed or cancelled import leaves parts under
   * `key`; a caller that passes its own `key` can remove them with `deleteEntry`.
   */
  async importModel(
    file: InputFile,
    { key = createEntryKey('model'), maxWords }: { key?: string; maxWords?: number | null } = {},
    task: TaskOptions = {},
  ): Promise<ModelEntry> {
    const wordLimit = resolveMeaningSettings({ maxWords }).maxWords ?? Infinity;
    const blocks = openSubwordBlocks(this.store, key);
    const vectorFile = await readModelFile(file, wordLimit, blocks, task);
    await saveImportedModel(this.store, key, vectorFile);
    return {
      key,
      name: getBaseName(file),
      source: vectorFile.format,
      notes: listModelNotes(vectorFile, wordLimit),
      ...summarizeModel(toFileEmbedding(vectorFile, blocks)),
    };
  }

  /** Returns the trained models of the time studies in the context's repository. */
  async listLinkableModels(): Promise<LinkableModel[]> {
    return this.repository ? listLinkableModels(this.repository) : [];
  }

  /** Returns an entry for the time study's model `source`, without copying it. */
  async linkModel(source: ModelLink, name: string): Promise<ModelEntry> {
    const entry = { key: createEntryKey('model'), name, source };
    return { ...entry, notes: [], ...summarizeModel(await loadLinkedModel(this.store, entry, this.repository)) };
  }

  /** Returns the word vectors of `model` as a file, without its subwords. */
  async exportModel(model: ModelEntry, format: ModelExportFormat = 'vec'): Promise<Blob> {
    return serializeModel((await this.models.loadModel(model)).model, format);
  }

  /** Returns the `count` words nearest to the sum of the `positive` words minus the sum of the `negative` words. */
  async findNeighbours(
    model: ModelEntry,
    positive: string[],
    negative: string[] = [],
    count = 10,
  ): Promise<WordQueryResult> {
    return (await this.models.loadModel(model)).findNeighbours(positive, negative, count);
  }

  /** Returns `candidates` in descending order of cosine with `word`, without those that have no cosine. */
  async rankBySimilarity(model: ModelEntry, word: string, candidates: string[]): Promise<string[]> {
    const pairs = candidates.map((candidate): WordPair => [word, candidate]);
    const { cosines } = await scorePairs(await this.models.loadModel(model), pairs, true);
    const indices = [...candidates.keys()].filter((index) => cosines[index] !== null);
    return indices.sort((a, b) => cosines[b]! - cosines[a]!).map((index) => candidates[index]);
  }

  // Pair sets and the dataset builder

  /** Reads and stores a pair set. `encoding` overrides the detected text encoding. */
  async importPairSet(file: InputFile, kind: PairFileKind = 'rated', encoding?: string): Promise<Entry> {
    const { set, warnings } = await readPairSet(withEncoding(file, encoding), kind);
    return this.addEntry('pairs', set, { name: getBaseName(file), size: set.pairs.length, notes: warnings });
  }

  addPairSet(set: PairSet, name: string): Promise<Entry> {
    return this.addEntry('pairs', set, { name, size: set.pairs.length, notes: [] });
  }

  getPairSet(key: string): Promise<PairSet> {
    return loadArtifact(this.store, key);
  }

  /** Reads and stores a word list. `encoding` overrides the detected text encoding. */
  async importWordList(file: InputFile, encoding?: string): Promise<Entry> {
    const { list, duplicateCount } = await readWordList(withEncoding(file, encoding));
    const notes = listWordListNotes(duplicateCount);
    return this.addEntry('words', list, { name: getBaseName(file), size: list.words.length, notes });
  }

  /** Counts the words of the corpus in `files`, and stores the counts as the entry `name`. The text is not stored. */
  async countCorpusWords(
    files: InputFile[],
    name: string,
    options: ImportOptions = {},
    task: TaskOptions = {},
  ): Promise<Entry> {
    const discardingStore: Store = { ...createMemoryStore(), put: async () => {} };
    const corpus = await importCorpus(discardingStore, files, { ...options, undated: true }, task);
    const spelling = getDefaultSpelling(corpus.detectedLanguage);
    const { words, counts } = buildLexicon(corpus, spelling);
    const notes = listCorpusNotes(corpus, spelling.language);
    return this.addEntry('counts', sortWordCounts({ words, counts, spelling }), { name, size: words.length, notes });
  }

  /** Returns the candidate words from a stored word list, stored corpus counts, or both. See `buildCandidates`. */
  async getCandidates(
    listKey?: string,
    corpusKey?: string,
    listTypeCount = ANLAMVER_TYPE_COUNT,
    extraWords: string[] = [],
  ): Promise<Candidates> {
    const list = listKey ? await loadArtifact<WordList>(this.store, listKey) : undefined;
    const corpus = corpusKey ? await loadArtifact<WordCounts>(this.store, corpusKey) : undefined;
    return buildCandidates(list, corpus, listTypeCount, extraWords);
  }

  // Questionnaires

  /** Creates a questionnaire from the stored set `setKey`. It is immutable, so all its answers are comparable. */
  async createQuestionnaire({ title, instructions, examples }: QuestionnaireText, setKey: string): Promise<Entry> {
    const list = await this.getPairSet(setKey);
    if (list.pairs.length > MAX_QUESTIONNAIRE_PAIRS) {
      throw new InputError('meaning.documents.tooManyPairs', {
        pairCount: list.pairs.length,
        limit: MAX_QUESTIONNAIRE_PAIRS,
      });
    }
    const id = createRandomId();
    const document = { ...QUESTIONNAIRE_FORMAT, id, title, instructions, examples, pairs: list.pairs };
    return this.addQuestionnaire(title, { id, list, document });
  }

  /** Reads and stores the questionnaire in an HTML questionnaire file. */
  async importQuestionnaire(file: InputFile): Promise<Entry> {
    const document = await readQuestionnaireFile(file);
    return this.addQuestionnaire(document.title, { id: document.id, list: createUnratedSet(document.pairs), document });
  }

  /** Returns the questionnaire `key`, or undefined if it is known only from its answer files. */
  async getQuestionnaire(key: string): Promise<Questionnaire | undefined> {
    return (await loadArtifact<StoredQuestionnaire>(this.store, key)).document;
  }

  /**
   * Adds answer files, which may be zipped, to the questionnaire `entry`. Without `entry`, one is created for the
   * questionnaire that most of the files answer, unless none is valid. Each rejected file gives a warning.
   */
  async importAnswers(files: InputFile[], entry?: Entry): Promise<{ entry?: Entry; warnings: DisplayText[] }> {
    const { files: newFiles, warnings } = await readAnswerFiles(files);
    if (!entry) {
      const modalFile = findModalQuestionnaireFile(newFiles);
      if (!modalFile) return { warnings };
      const list = createUnratedSet(modalFile.answers.map(([first, second]) => [first, second]));
      entry = await this.addQuestionnaire(modalFile.title, { id: modalFile.questionnaire, list });
    }
    const { id, list } = await loadArtifact<StoredQuestionnaire>(this.store, entry.key);
    const merged = mergeAnswerFiles(id, list.pairs, await this.loadAnswerFiles(entry.key), newFiles);
    const answerStore = openEntryStore(this.store, entry.key);
    for (const file of merged.files) if (newFiles.includes(file)) await answerStore.put(file.sitting, file);
    return { entry, warnings: [...warnings, ...merged.warnings] };
  }

  /** Computes inter-rater agreement and the rated set from the answers to the questionnaire `key`. */
  async analyzeAnswers(key: string, filter: Partial<ParticipantFilter> = {}): Promise<AnswerAnalysis> {
    const { list } = await loadArtifact<StoredQuestionnaire>(this.store, key);
    return analyzeAnswers(list, await this.loadAnswerFiles(key), filter);
  }

  // Entries

  /** Deletes the entry `key` with everything stored under it: model parts, cached scores or answer files. */
  async deleteEntry(key: string): Promise<void> {
    this.models.evictModel(key);
    const entryStore = openEntryStore(this.store, key);
    const childKeys = await entryStore.keys();
    await Promise.all([this.store.delete(key), ...childKeys.map((childKey) => entryStore.delete(childKey))]);
  }

  private async addEntry(kind: EntryKind, value: unknown, description: Omit<Entry, 'key'>): Promise<Entry> {
    const key = createEntryKey(kind);
    await this.store.put(key, value);
    return { key, ...description };
  }

  private addQuestionnaire(name: string, questionnaire: StoredQuestionnaire): Promise<Entry> {
    return this.addEntry('questionnaire', questionnaire, { name, size: questionnaire.list.pairs.length, notes: [] });
  }

  private async loadAnswerFiles(key: string): Promise<AnswerFile[]> {
    const answerStore = openEntryStore(this.store, key);
    return Promise.all((await answerStore.keys()).map((sessionId) => loadArtifact<AnswerFile>(answerStore, sessionId)));
  }
}
