<!-- The progress bar of a running task, or the error of a failed one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatMessage, t } from '../../i18n';
  import Notice from './Notice.svelte';
  import type { Task } from './task.svelte';

  interface Props {
    task: Task;
    oncancel?: () => void;
    /** A heading above the progress bar. */
    children?: Snippet;
  }

  const { task, oncancel, children }: Props = $props();
</script>

{#if task.progress}
  {const { fraction, detail } = $derived(task.progress)}
  {const label = $derived(formatMessage(task.progress.label))}
  <div class="card stack">
    {@render children?.()}
    <div class="row spread">
      <div>
        <strong role="status">{label}</strong>
        <p class="muted small">{formatMessage(detail ?? '\u00a0')}</p>
      </div>
      {#if oncancel}<button onclick={oncancel}>{t('common.cancel')}</button>{/if}
    </div>
    {#if fraction === undefined}
      <progress aria-label={label}></progress>
    {:else}
      <progress aria-label={label} value={fraction}></progress>
    {/if}
  </div>
{:else if task.error}
  <Notice kind="error">{task.error}</Notice>
{/if}

<style>
  .stack {
    gap: 0.5rem;
  }
  p {
    font-variant-numeric: tabular-nums;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
