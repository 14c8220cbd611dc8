import { getLocale, isLanguage, setLanguage, type Language } from '../../i18n';

const STORAGE_KEY = 'isogloss.language';

/** Sets the interface language to the stored preference, or else to the first supported language of the browser. */
export function applyLanguage(): void {
  const candidates = [localStorage.getItem(STORAGE_KEY), ...navigator.languages.map((tag) => tag.split('-')[0])];
  setLanguage(candidates.find(isLanguage));
  document.documentElement.lang = getLocale();
}

/** Stores the preference and reloads the page. The URL keeps the view. */
export function switchLanguage(language: Language): void {
  localStorage.setItem(STORAGE_KEY, language);
  location.reload();
}
