import { createRandomId } from '../../../core/random-id';
import { Random } from '../../../numeric/random';
import { range } from '../../../numeric/statistics';
import { ResponseSessionStore, type ResponseSessionCounts } from '../../../platform/browser/response-sessions';
import { createResumeCode } from '../../../platform/browser/resume-code';
import {
  ANSWERS_FORMAT,
  createTimestamp,
  type Answers,
  type Questionnaire,
} from '../../../word-similarity/questionnaire/formats';
import type {
  PairRating,
  ResponseSession,
  StoredRating,
  StoredResponseSession,
} from '../../../word-similarity/questionnaire/response-session';
import { extractReloadCode, setReloadCode } from './reload-code';

const UNRATED: PairRating = [null, null];

/** The state and actions of the page on which a participant answers. Every change is stored immediately. */
export class ResponseController {
  /** The numbers of response sessions of this questionnaire that the device stores. */
  storedCounts = $state.raw<ResponseSessionCounts>({ total: 0, legacy: 0 });
  responseSession = $state.raw<ResponseSession>();
  /** The only key that decrypts the stored `responseSession`. */
  resumeCode = $state('');
  /** One per pair, in the questionnaire's order. */
  ratings = $state.raw<PairRating[]>([]);
  /** Once true, the ratings are lost unless the answer file is saved. */
  hasStorageFailed = $state(false);
  pendingWriteCount = $state(0);
  /** Broadcasts the id of a deleted response session to other tabs, or null if all were deleted. */
  private readonly deletionChannel: BroadcastChannel;

  /** The index of the pair at each step. */
  readonly pairOrder = $derived(new Random(this.responseSession?.seed ?? 0).shuffle(range(this.ratings.length)));
  /** The steps at which a score is missing. */
  readonly incompleteSteps = $derived(
    range(this.pairOrder.length).filter((step) => this.ratings[this.pairOrder[step]].includes(null)),
  );

  private constructor(
    readonly questionnaire: Questionnaire,
    private readonly store?: ResponseSessionStore,
  ) {
    this.hasStorageFailed = !store;
    this.deletionChannel = new BroadcastChannel(`isogloss/deleted-answers/${questionnaire.id}`);
    this.deletionChannel.onmessage = ({ data }: MessageEvent<string | null>) => {
      if (data === null || data === this.responseSession?.id) void this.leaveSession();
    };
  }

  static async open(questionnaire: Questionnaire): Promise<ResponseController> {
    // Some mobile browsers deny IndexedDB to `file:` pages. The ratings are then kept in memory only.
    const store = await ResponseSessionStore.open().catch(() => undefined);
    const controller = new ResponseController(questionnaire, store);
    const code = store && extractReloadCode();
    if (code) await controller.resumeSession(code);
    await controller.refreshCounts();
    return controller;
  }

  /** Starts a response session. If `participant` is a stored resume code, resumes that session instead. */
  async startSession(participant: string): Promise<void> {
    const stored = await this.store?.loadSession(this.questionnaire.id, participant).catch(() => undefined);
    if (stored) return this.enterSession(participant, stored);
    // The form was submitted twice during the lookup.
    if (this.responseSession) return;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const responseSession = {
      id: createRandomId(),
      questionnaire: this.questionnaire.id,
      participant,
      seed,
      step: 0,
      startedAt: createTimestamp(),
    };
    this.enterSession(createResumeCode(), { responseSession, ratings: [] });
    void this.saveSession();
  }

  /** Returns whether a session was found. A legacy session has no code, so it opens once by participant name. */
  async resumeSession(codeOrName: string): Promise<boolean> {
    const { id } = this.questionnaire;
    const code = (await this.store?.migrateLegacySession(id, codeOrName)) ?? codeOrName;
    const stored = await this.store?.loadSession(id, code);
    if (stored) this.enterSession(code, stored);
    return stored !== undefined;
  }

  /** After this, only the resume code reopens the session. */
  disableReloadResume(): void {
    if (this.store) setReloadCode(undefined);
  }

  /** Returns to the first page. The session stays stored. */
  async leaveSession(): Promise<void> {
    this.disableReloadResume();
    [this.responseSession, this.ratings, this.resumeCode] = [undefined, [], ''];
    await this.refreshCounts();
  }

  close(): void {
    this.disableReloadResume();
    this.deletionChannel.close();
  }

  async deleteSession(): Promise<void> {
    const { id } = this.responseSession!;
    await this.store?.deleteSession(this.questionnaire.id, this.resumeCode);
    this.deletionChannel.postMessage(id);
    await this.leaveSession();
  }

  async deleteAllSessions(): Promise<void> {
    await this.store?.deleteSessions(this.questionnaire.id);
    this.deletionChannel.postMessage(null);
    await this.leaveSession();
  }

  goToStep(step: number): void {
    this.responseSession = { ...this.responseSession!, step };
    void this.saveSession();
  }

  /** Sets a score of the current pair. `scaleIndex` is 0 for similarity and 1 for relatedness. */
  setScore(scaleIndex: number, score: number | null): void {
    const pair = this.pairOrder[this.responseSession!.step];
    const rating = this.ratings[pair].with(scaleIndex, score) as PairRating;
    this.ratings = this.ratings.with(pair, rating);
    void this.saveSession([{ pair, rating }]);
  }

  /** Returns the contents of the answer file. */
  toAnswerFile(): Answers {
    const { id, title, pairs } = this.questionnaire;
    const { id: sessionId, participant, startedAt } = this.responseSession!;
    return {
      ...ANSWERS_FORMAT,
      questionnaire: id,
      title,
      participant,
      sitting: sessionId,
      startedAt,
      savedAt: createTimestamp(),
      answers: pairs.map((words, pair) => [...words, ...this.ratings[pair]]),
    };
  }

  private enterSession(code: string, stored: StoredResponseSession): void {
    const ratings = this.questionnaire.pairs.map(() => UNRATED);
    for (const { pair, rating } of stored.ratings) ratings[pair] = rating;
    [this.responseSession, this.ratings, this.resumeCode] = [stored.responseSession, ratings, code];
    if (this.store) setReloadCode(code);
  }

  private async refreshCounts(): Promise<void> {
    if (this.store) this.storedCounts = await this.store.countSessions(this.questionnaire.id);
  }

  private async saveSession(ratings: StoredRating[] = []): Promise<void> {
    this.pendingWriteCount++;
    await this.store
      ?.saveSession(this.resumeCode, { responseSession: this.responseSession!, ratings })
      .catch(() => (this.hasStorageFailed = true));
    this.pendingWriteCount--;
  }
}
