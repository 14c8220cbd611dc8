<!-- A form control with its label and an optional hint. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props();
</script>

<div>
  <label><span>{label}</span>{@render children()}</label>
  {#if hint}<p class="muted small">{hint}</p>{/if}
</div>

<style>
  div,
  label {
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    min-width: 0;
  }
  span {
    font-weight: 500;
  }
</style>
