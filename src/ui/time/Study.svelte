<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import { createLossFigure } from '../../charts/time/alignment';
  import { formatMessage, t } from '../../i18n';
  import type { TimeProgress } from '../../studies/time/run/run-study';
  import { describeOutdatedResult } from '../../studies/time/warnings';
  import Await from '../components/Await.svelte';
  import Chart from '../components/Chart.svelte';
  import Notice from '../components/Notice.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { runInitialAction } from '../shell/new-study';
  import { route } from '../shell/route.svelte';
  import ViewTabs from '../shell/ViewTabs.svelte';
  import TimeTour from '../tour/TimeTour.svelte';
  import AlignedSpaces from './AlignedSpaces.svelte';
  import ConcordanceDialog from './ConcordanceDialog.svelte';
  import Corpus from './Corpus.svelte';
  import Findings from './Findings.svelte';
  import Frequencies from './Frequencies.svelte';
  import Import from './Import.svelte';
  import Marks from './Marks.svelte';
  import OutdatedNotice from './OutdatedNotice.svelte';
  import Report from './Report.svelte';
  import SemanticShift from './SemanticShift.svelte';
  import Validate from './Validate.svelte';
  import { setTimeViewModel, TimeViewModel, type TimeSession } from './view-model.svelte';
  import Word from './Word.svelte';

  /** By the view's name in the URL. */
  const RESULT_VIEWS = {
    findings: Findings,
    word: Word,
    frequency: Frequencies,
    drift: SemanticShift,
    spaces: AlignedSpaces,
    validate: Validate,
    marks: Marks,
    report: Report,
  };
  type ResultView = keyof typeof RESULT_VIEWS;

  const { session }: { session: TimeSession } = $props();
  const viewModel = setTimeViewModel(untrack(() => session.getViewModel(() => new TimeViewModel(session))));
  const { task } = viewModel;
  onMount(() => runInitialAction(session.id, viewModel));
  onDestroy(() => viewModel.closeConcordance());

  const resultKey = $derived(session.state.resultKey);
  const resultPromise = $derived(
    resultKey ? Promise.all([session.api.getResult(resultKey), session.api.describeNewerMethod(resultKey)]) : undefined,
  );
  const viewIds = $derived(['corpus' as const, ...(resultKey ? (Object.keys(RESULT_VIEWS) as ResultView[]) : [])]);
  const view = $derived(viewIds.find((id) => id === route.view) ?? viewIds[1] ?? viewIds[0]);
  const rounds = $derived((task.progress as TimeProgress | undefined)?.rounds);
</script>

<ViewTabs views={viewIds.map((id) => ({ id, label: t(`time.views.${id}`) }))} current={view} />
<div class={['status', { hidden: !task.running && !task.error }]}>
  <TaskStatus {task} oncancel={() => session.cancel()} />
</div>
{#if rounds}
  <Chart
    figure={createLossFigure(t('time.spaces.lossCurves'), rounds)}
    caption={t('time.spaces.lossCurvesHint')}
    height={240}
  />
{/if}

{#if view === 'corpus'}
  {#if session.state.corpusKey}<Corpus corpusKey={session.state.corpusKey} />{/if}
  <Import />
{:else if resultPromise}
  <Await promise={resultPromise}>
    {#snippet children([result, newerMethodNotice])}
      {const View = $derived(RESULT_VIEWS[view])}
      {const outdatedReason = $derived(describeOutdatedResult(session.state, result))}
      {#if outdatedReason}<OutdatedNotice reason={outdatedReason} />{/if}
      {#if newerMethodNotice}<Notice>{formatMessage(newerMethodNotice)}</Notice>{/if}
      {#key result.key}
        <TimeTour {result} />
        <View {result} />
        {#if viewModel.concordanceQuery}<ConcordanceDialog {result} {...viewModel.concordanceQuery} />{/if}
      {/key}
    {/snippet}
  </Await>
{/if}

<style>
  /* Sticky, because the run button can be far below the top of the page. */
  .status {
    position: sticky;
    top: 0.5rem;
    z-index: 2;
  }
  .hidden {
    display: none;
  }
</style>
