/** Returns whether the browser exempts the studies from eviction when the disk is nearly full. */
async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted()) ?? false;
}

/** Requests persistent storage, which needs a page in a secure context. Firefox prompts the user; others do not. */
export async function requestPersistence(): Promise<boolean> {
  return (
    (await isPersistent()) || ((await (navigator.storage as { persist?(): Promise<boolean> })?.persist?.()) ?? false)
  );
}
