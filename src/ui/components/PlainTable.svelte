<!-- A table with arbitrary markup in its cells, unlike `DataTable`. Its scroll container is focusable. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    columns: { label: string; numeric?: boolean }[];
    /** One or more `tbody` elements. */
    children: Snippet;
  }

  const { title, columns, children }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="group" aria-label={title} tabindex="0">
  <table aria-label={title}>
    <thead>
      <tr>
        {#each columns as { label, numeric }, index (index)}
          {#if label}<th class={['muted small', { numeric }]}><bdi>{label}</bdi></th>{:else}<td></td>{/if}
        {/each}
      </tr>
    </thead>
    {@render children()}
  </table>
</div>

<style>
  div {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  table :global(:is(th, td)) {
    padding: 0.25rem 0.5rem;
    border-bottom: 1px solid var(--line);
    text-align: start;
  }
  table :global(.numeric:is(th, td)) {
    text-align: end;
  }
  table :global(.numeric + :not(.numeric)) {
    padding-inline-start: 1.1rem;
  }
  table :global(td) {
    font-variant-numeric: tabular-nums;
  }
  table :global(td input) {
    padding: 0.15rem 0.4rem;
    border-color: var(--line);
  }
</style>
