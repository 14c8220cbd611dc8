<!-- The frequency of each of `patterns` by period. Clicking a point opens its concordance. -->
<script lang="ts">
  import { createFrequencyFigure } from '../../charts/time/frequency';
  import { t } from '../../i18n';
  import { getPeriodLabels } from '../../studies/time/result/result';
  import Await from '../components/Await.svelte';
  import Chart from '../components/Chart.svelte';
  import Notice from '../components/Notice.svelte';
  import { getTimeViewModel, type TimeResultProps } from './view-model.svelte';

  const MAX_LISTED_WORDS = 12;
  const {
    result,
    patterns,
    switches,
    height = 260,
  }: TimeResultProps & { patterns: string[]; switches?: number[]; height?: number } = $props();
  const viewModel = getTimeViewModel();
  const { session } = viewModel;
  const seriesPromise = $derived(
    session.api.getFrequencies(result.key, patterns).then((series) => ({ series, switches })),
  );
</script>

<Await promise={seriesPromise}>
  {#snippet children({ series, switches })}
    {const matchedSeries = $derived(series.filter(({ words }) => words.length > 0))}
    {#each series.filter(({ words }) => words.length === 0) as { pattern }, index (index)}
      <Notice kind="warning">
        {t('time.frequency.missing', { word: pattern, minCount: result.settings.minCount })}
      </Notice>
    {/each}
    {#if matchedSeries.length > 0}
      <Chart
        figure={createFrequencyFigure(
          t('time.frequency.title', { words: matchedSeries.map(({ pattern }) => pattern).join(', ') }),
          getPeriodLabels(result.periods),
          matchedSeries,
          switches,
        )}
        caption={t('time.frequency.caption')}
        {height}
        oninit={(chart) =>
          chart.on('click', ({ seriesName, dataIndex }) => viewModel.showConcordance(seriesName!, dataIndex))}
      />
    {/if}
    {#each matchedSeries.filter(({ pattern, words }) => words[0] !== pattern || words.length > 1) as { pattern, words }, index (index)}
      <p class="muted small">
        {t('time.frequency.matches', {
          pattern,
          count: words.length,
          words: words.slice(0, MAX_LISTED_WORDS).join(', '),
        })}
      </p>
    {/each}
  {/snippet}
</Await>
