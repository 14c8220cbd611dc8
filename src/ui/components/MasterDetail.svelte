<!-- A master-detail layout. On a narrow screen the detail is below the list, and scrolls into view on selection. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Identifies the item that the user selected. Null or empty while the detail shows the default item. */
    selectedKey: string | null;
    list: Snippet;
    detail: Snippet;
    /** Content below the list. */
    footer?: Snippet;
  }

  const { selectedKey, list, detail, footer }: Props = $props();
  const currentKey = $derived(selectedKey);

  function showDetail(element: HTMLElement): void {
    if (currentKey && element.getBoundingClientRect().top > innerHeight / 2)
      element.scrollIntoView({ behavior: 'smooth' });
  }
</script>

<div class="layout">
  <div class="stack">{@render list()}</div>
  <div class="stack detail" {@attach showDetail}>{@render detail()}</div>
  {#if footer}<div class="stack">{@render footer()}</div>{/if}
</div>

<style>
  .layout {
    display: grid;
    align-items: start;
    gap: 1rem;
  }
  .stack:not(:has(*)) {
    display: none;
  }
  /* Keeps the end of the list visible. */
  .detail {
    scroll-margin-top: 35vh;
  }
  @media (min-width: 54rem) {
    .layout {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }
    .detail {
      grid-row: span 2;
    }
  }
</style>
