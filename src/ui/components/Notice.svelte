<script lang="ts">
  import type { Snippet } from 'svelte';

  const { kind = 'info', children }: { kind?: 'info' | 'warning' | 'error'; children: Snippet } = $props();
</script>

<div class={kind} role={kind === 'error' ? 'alert' : 'note'}>{@render children()}</div>

<style>
  div {
    padding: 0.7rem 1rem;
    border-radius: var(--radius);
    background: var(--accent-background);
    overflow-wrap: anywhere;
  }
  .warning {
    background: var(--warning-background);
    color: var(--warning);
  }
  .error {
    background: var(--danger-background);
    color: var(--danger);
  }
</style>
