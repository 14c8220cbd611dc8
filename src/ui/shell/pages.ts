import type { Component } from 'svelte';

/** Each `NAME/Page.svelte` is one part of the app, such as a study, loaded when it is first opened. */
const pages = import.meta.glob<Component>('../*/Page.svelte', { import: 'default' });

export function loadPage(kind: string): Promise<Component> | undefined {
  return pages[`../${kind}/Page.svelte`]?.();
}
