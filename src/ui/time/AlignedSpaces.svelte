<script lang="ts">
  import { createLossFigure, createProjectionFigure } from '../../charts/time/alignment';
  import { t } from '../../i18n';
  import { createAlignmentTable } from '../../studies/time/exports';
  import { getPeriodLabels, selectSubstitutions } from '../../studies/time/result/result';
  import Await from '../components/Await.svelte';
  import Chart from '../components/Chart.svelte';
  import DataTable from '../components/DataTable.svelte';
  import Field from '../components/Field.svelte';
  import Notice from '../components/Notice.svelte';
  import { route } from '../shell/route.svelte';
  import QueryForm, { parseWordList } from './QueryForm.svelte';
  import { getTimeViewModel, type TimeResultProps } from './view-model.svelte';

  const SUGGESTED_PAIR_COUNT = 6;
  const { result }: TimeResultProps = $props();
  const viewModel = getTimeViewModel();
  const { session } = viewModel;
  const labels = $derived(getPeriodLabels(result.periods));
  const suggestedPairs = $derived(selectSubstitutions(result).slice(0, SUGGESTED_PAIR_COUNT));
  const queryText = $derived(
    route.query.get('words') ?? suggestedPairs.flatMap((pair) => [pair.old, pair.new]).join(', '),
  );
  let firstIndex = $state(0);
  let secondIndex = $derived(labels.length - 1);
  const periodIndices = $derived([...new Set([firstIndex, secondIndex])]);
  const pointsPromise = $derived(session.api.projectWords(result.key, periodIndices, parseWordList(queryText)));
  const otherMethod = $derived(result.settings.alignment === 'procrustes' ? 'adversarial' : 'procrustes');
</script>

{#snippet periodOptions()}
  {#each labels as label, period (label)}<option value={period}>{label}</option>{/each}
{/snippet}

<QueryForm
  name="words"
  value={queryText}
  label={t('time.spaces.words')}
  hint={t('time.spaces.wordsHint')}
  button={t('time.frequency.show')}
/>
<div class="fields">
  <Field label={t('time.spaces.firstPeriod')}><select bind:value={firstIndex}>{@render periodOptions()}</select></Field>
  <Field label={t('time.spaces.secondPeriod')}>
    <select bind:value={secondIndex}>{@render periodOptions()}</select>
  </Field>
</div>
{#if periodIndices.some((index) => result.periods[index].quality.failed)}
  <Notice kind="warning">{t('time.spaces.unreliable')}</Notice>
{/if}
<Await promise={pointsPromise}>
  {#snippet children(points)}
    <Chart
      figure={createProjectionFigure(labels, points)}
      caption={t('time.spaces.projectionHint')}
      height={480}
      oninit={(chart) =>
        chart.on('click', ({ name, value }) => viewModel.showConcordance(name, (value as number[])[2]))}
    />
  {/snippet}
</Await>
<div class="columns">
  <section class="card stack">
    <div class="row spread">
      <h3>{t('time.spaces.quality', { method: t(`time.run.alignments.${result.settings.alignment}`) })}</h3>
      <button
        disabled={viewModel.task.running}
        onclick={() => viewModel.rerunStudy(result, { alignment: otherMethod }, 'spaces')}
      >
        {t(`time.spaces.switchTo.${otherMethod}`)}
      </button>
    </div>
    <DataTable title={t('time.run.alignment')} table={createAlignmentTable(result)} />
    <p class="muted small">{t('time.spaces.qualityHint')}</p>
  </section>
  <div class="stack">
    {#each periodIndices.filter((period) => result.periods[period].rounds.length > 0) as period (period)}
      <Chart
        figure={createLossFigure(`${t('time.spaces.lossCurves')}: ${labels[period]}`, result.periods[period].rounds)}
        caption={t('time.spaces.lossCurvesHint')}
        height={220}
      />
    {/each}
  </div>
</div>
