import type { InputFile } from '../../io/input-file';
import { readQuestionnaire, type Questionnaire } from './formats';

/** The parts of a questionnaire file that the front end provides. */
export interface QuestionnairePage {
  /** The bundled answering page. It reads the questionnaire from the element `DATA_ELEMENT_ID`. */
  script: string;
  style: string;
  /** The code of the interface language. */
  language: string;
  /** The text to display if `script` does not run. */
  fallbackText: string;
}

export const DATA_ELEMENT_ID = 'isogloss-questionnaire';
const DATA_TAG = `<script type="application/json" id="${DATA_ELEMENT_ID}">`;
/** The file is self-contained, so it may load no external resource. */
const CONTENT_SECURITY_POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";

function escapeHtmlText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** Returns a self-contained HTML document in which a participant can answer `questionnaire`. */
export function renderQuestionnaireHtml(
  questionnaire: Questionnaire,
  { script, style, language, fallbackText }: QuestionnairePage,
): string {
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}">
<title>${escapeHtmlText(questionnaire.title)}</title>
${DATA_TAG}${JSON.stringify(questionnaire).replaceAll('<', '\\u003c')}</script>
<style>${style}</style>
</head>
<body>
<main style="padding: 1rem 0.75rem">${escapeHtmlText(fallbackText)}</main>
<script>${script.replace(/<(?=!--|\/script)/gi, '\\x3c')}</script>
</body>
</html>
`;
}

/** Reads the questionnaire from a document that `renderQuestionnaireHtml` wrote, without running its script. */
export function readQuestionnaireFile(file: InputFile): Promise<Questionnaire> {
  return readQuestionnaire(file, file.name, (html) => html.split(DATA_TAG, 2)[1].split('</script>', 1)[0]);
}
