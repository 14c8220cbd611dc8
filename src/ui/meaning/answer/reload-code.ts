const STORAGE_KEY = 'isogloss/resume-code';

/** Stores the resume code for a reload of this tab, or removes it if `code` is undefined. */
export function setReloadCode(code: string | undefined): void {
  if (code) sessionStorage.setItem(STORAGE_KEY, code);
  else sessionStorage.removeItem(STORAGE_KEY);
}

/**
 * Removes the stored code, and returns it only after a reload. Going back or reopening a closed tab also restores
 * `sessionStorage`, but the next person at the computer can do either.
 */
export function extractReloadCode(): string | undefined {
  const code = sessionStorage.getItem(STORAGE_KEY) ?? undefined;
  setReloadCode(undefined);
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const wasDiscarded = 'wasDiscarded' in document && document.wasDiscarded === true;
  return navigation?.type === 'reload' || wasDiscarded ? code : undefined;
}
