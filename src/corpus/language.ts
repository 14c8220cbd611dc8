import { sum } from '../numeric/statistics';

const PASSAGE_BYTES = 2000;
const MAX_PASSAGES = 16;
const UNKNOWN_LANGUAGE = 'und';

/** Returns the canonical language subtag of `code`, such as `tr` for `tur` or `TR-tr`, or `undefined` if it is invalid. */
export function parseLanguageCode(code: string): string | undefined {
  const language = /^([a-z]{2,3})([-_]|$)/i.exec(code.trim())?.[1];
  return language && Intl.getCanonicalLocales(language)[0].split('-')[0];
}

/** Detects a corpus's language by majority vote over evenly spaced passages, so a foreign preface does not decide it. */
export class LanguageDetector {
  private passages: string[] = [];
  private stride = 1;
  private passageCount = 0;

  addText(text: Uint8Array): void {
    for (let offset = 0; offset < text.length; offset += PASSAGE_BYTES) {
      if (this.passageCount++ % this.stride === 0)
        this.passages.push(new TextDecoder().decode(text.subarray(offset, offset + PASSAGE_BYTES)));
      if (this.passages.length < MAX_PASSAGES) continue;
      this.passages = this.passages.filter((_, index) => index % 2 === 0);
      this.stride *= 2;
    }
  }

  async detectLanguage(): Promise<string> {
    const { franc } = await import('franc');
    const votes = new Map<string, number>();
    const majority = sum(this.passages.map(({ length }) => length)) / 2;
    for (const passage of this.passages) {
      // franc often misclassifies English as Scots.
      const language = franc(passage.normalize(), { ignore: ['sco'] });
      votes.set(language, (votes.get(language) ?? 0) + passage.length);
      if (votes.get(language)! > majority) break;
    }
    const [winner] = [...votes].sort((a, b) => b[1] - a[1]);
    return parseLanguageCode(winner?.[0] ?? UNKNOWN_LANGUAGE)!;
  }
}
