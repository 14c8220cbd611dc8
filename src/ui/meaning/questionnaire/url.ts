/** The route segment of a questionnaire link, in the position of a study id. The encoded questionnaire follows it. */
export const ANSWER_PATH = 'answer';

export function createQuestionnaireUrl(encodedQuestionnaire: string): string {
  return new URL(`#/meaning/${ANSWER_PATH}/${encodedQuestionnaire}`, location.href).href;
}

/** Returns whether the page is served from a loopback address, which other computers cannot reach. */
export function isLoopbackHost(): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}
