<!-- Renders its children once the comparison of the current state is loaded, and marks an outdated one. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Comparison } from '../../dialectometry/comparison';
  import { t } from '../../i18n';
  import Notice from '../components/Notice.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { route } from '../shell/route.svelte';
  import DiagnosticList from './DiagnosticList.svelte';
  import { getPlaceViewModel } from './view-model.svelte';

  const { children }: { children: Snippet<[Comparison]> } = $props();
  const viewModel = getPlaceViewModel();
  const { result, comparisonTask: task } = $derived(viewModel);

  $effect(() => {
    if (viewModel.inputKey && !viewModel.isBlocked && !result) untrack(() => viewModel.loadComparison());
  });
</script>

{#if viewModel.isBlocked}
  <DiagnosticList diagnostics={viewModel.diagnostics.filter(({ isBlocking }) => isBlocking)} />
  <div class="row"><a class="button" href={route.getViewUrl('texts')}>{t('place.texts.goToTexts')}</a></div>
{:else if result}
  {#if result.isOutdated}
    <Notice kind="warning">
      <div class="row spread">
        <span>{t('common.newerMethod')} {result.hasTexts ? '' : t('place.comparison.needsTexts')}</span>
        <button disabled={task.running || !result.hasTexts} onclick={() => viewModel.recomputeComparison()}>
          {t('place.comparison.recompute')}
        </button>
      </div>
    </Notice>
    <TaskStatus {task} oncancel={() => task.cancel()} />
  {/if}
  {@render children(result.comparison)}
{:else}
  <TaskStatus {task} oncancel={() => task.cancel()} />
  {#if !task.running}
    <div class="row">
      <p class="muted">{t('place.comparison.unfinished')}</p>
      <button onclick={() => viewModel.loadComparison()}>{t('place.comparison.retry')}</button>
    </div>
  {/if}
{/if}
