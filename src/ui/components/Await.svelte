<!-- Renders the pending, rejected or fulfilled state of `promise`. The previous outcome stays while a new one is pending. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n';
  import Notice from './Notice.svelte';
  import { describeError, isCancellation } from './task.svelte';

  const { promise, children }: { promise: Promise<Value>; children: Snippet<[Value]> } = $props();
  let outcome = $state.raw<{ value: Value } | { error: string }>();

  $effect(() => {
    let isCurrent = true;
    promise.then(
      (value) => isCurrent && (outcome = { value }),
      (error) => isCurrent && !isCancellation(error) && (outcome = { error: describeError(error) }),
    );
    return () => (isCurrent = false);
  });
</script>

{#if !outcome}
  <p class="muted" role="status">{t('common.loading')}</p>
{:else if 'error' in outcome}
  <Notice kind="error">{outcome.error}</Notice>
{:else}
  {@render children(outcome.value)}
{/if}
