/**
 * Runs `work` with the Web Lock of study `id`. The browser releases the lock when a tab closes or crashes. `granted` is
 * true unless `ifAvailable` is set. Plain-HTTP hosts have no locks.
 */
export async function withStudyLock<Result>(
  id: string,
  options: LockOptions,
  work: (granted: boolean) => Promise<Result>,
): Promise<Result> {
  if (!navigator.locks) return work(true);
  return navigator.locks.request(`isogloss/study/${id}`, options, (lock) => work(lock !== null));
}
