<!-- One entry of the study: its name, summary and notes, and a remove button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatMessage, t } from '../../i18n';
  import type { Entry } from '../../studies/meaning/state';

  interface Props {
    entry: Entry;
    summary: string;
    /** A checkbox or radio button. The entry's name is its label. */
    control?: Snippet;
    actions?: Snippet;
    onremove: () => void;
  }

  const { entry, summary, control, actions, onremove }: Props = $props();
</script>

<div class="entry">
  <div class="row">
    <svelte:element this={control ? 'label' : 'span'} class="name">
      {@render control?.()}<bdi>{entry.name}</bdi>
    </svelte:element>
    {@render actions?.()}
    <button
      class="ghost"
      aria-label={t('meaning.removeNamed', { name: entry.name })}
      onclick={() => confirm(t('meaning.confirmRemove', { name: entry.name })) && onremove()}
    >
      {t('meaning.remove')}
    </button>
  </div>
  {#each [summary, ...entry.notes] as line, index (index)}<p class="muted small">{formatMessage(line)}</p>{/each}
</div>

<style>
  .entry {
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .row {
    gap: 0.2rem;
  }
  .name {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.4rem;
    font-weight: 600;
  }
</style>
