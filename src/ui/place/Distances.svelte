<script lang="ts">
  import type { ECharts } from '../../charts/echarts';
  import { createHeatmapFigure, getHeatmapHeight } from '../../charts/place/heatmap';
  import { getLeaves } from '../../dialectometry/tree';
  import { t } from '../../i18n';
  import { selectSubmatrix, sortPairsByDistance, type SquareMatrix } from '../../language-distance/square-matrix';
  import { sum } from '../../numeric/statistics';
  import { selectTopIndices } from '../../numeric/top-k';
  import { createPairTable } from '../../studies/place/exports';
  import { hasEqualLineCounts } from '../../studies/place/warnings';
  import Await from '../components/Await.svelte';
  import Chart from '../components/Chart.svelte';
  import DataTable from '../components/DataTable.svelte';
  import { route } from '../shell/route.svelte';
  import ToggleGroup from './ToggleGroup.svelte';
  import { getPlaceViewModel, type PlaceResultProps } from './view-model.svelte';

  const { comparison }: PlaceResultProps = $props();
  const viewModel = getPlaceViewModel();
  const { session } = viewModel;
  const { names } = $derived(viewModel);
  const { samples, settings } = $derived(session.state);
  const measures = $derived(
    (['distance', 'perplexity', 'word', 'character'] as const).slice(0, hasEqualLineCounts(samples) ? 4 : 2),
  );
  const measure = $derived(measures.find((id) => id === route.query.get('measure')) ?? 'distance');
  const caption = $derived(measure === 'distance' && settings.alphabet === 'sounds' ? 'sounds' : measure);
  const leafOrder = $derived(getLeaves(comparison.tree));
  const pairs = $derived(sortPairsByDistance(comparison.distance));
  const warningCount = $derived(viewModel.diagnostics.length);

  const openPairDetails = (a: number, b: number): void =>
    route.navigate(route.getViewUrl('why', { a: String(a), b: String(b) }));

  function addListeners(chart: ECharts): void {
    chart.on('click', ({ value }) => {
      const [column, row] = value as number[];
      if (row !== column) openPairDetails(leafOrder[row], leafOrder[column]);
    });
  }
</script>

{#snippet matrix(values: SquareMatrix, decimals: number)}
  <Chart
    figure={createHeatmapFigure(
      t(`place.measures.${measure}`),
      leafOrder.map((variety) => names[variety]),
      selectSubmatrix(values, leafOrder),
      decimals,
    )}
    caption={t(`place.distances.captions.${caption}`)}
    height={getHeatmapHeight(names.length)}
    renderer={names.length > 30 ? 'canvas' : 'svg'}
    oninit={addListeners}
  />
{/snippet}

<div class="row spread">
  <p>
    {#if names.length > 2}
      {t('place.distances.summary', {
        a: names[pairs[0][0]],
        b: names[pairs[0][1]],
        outlier: names[selectTopIndices(comparison.distance.map(sum), 1)[0]],
      })}
    {/if}
    {#if warningCount > 0}<a href={route.getViewUrl('texts')}>
        {t('place.distances.warnings', { count: warningCount })}
      </a>{/if}
  </p>
  <ToggleGroup
    label={t('place.measures.label')}
    options={measures.map((id) => ({ id, label: t(`place.measures.${id}`) }))}
    selectedId={measure}
    onselect={(id) => route.navigate(route.getViewUrl('distances', { measure: id }))}
  />
</div>
{#if measure === 'distance'}
  {@render matrix(comparison.distance, viewModel.decimals)}
{:else if measure === 'perplexity'}
  {@render matrix(comparison.perplexity, 1)}
{:else}
  <Await promise={session.api.computeErrorRates(session.state)}>
    {#snippet children(rates)}{@render matrix(rates[measure === 'word' ? 'word' : 'character'], 2)}{/snippet}
  </Await>
{/if}
<section class="card stack">
  <h3>{t('place.distances.pairs')}</h3>
  <DataTable
    title={t('place.distances.pairs')}
    table={createPairTable(names, comparison, viewModel.decimals)}
    pageSize={10}
    onselect={(row) => openPairDetails(...pairs[row])}
  />
</section>
<p class="muted small">
  {t('place.distances.computedOn', { backend: t(`place.settings.backends.${comparison.backend}`) })}
</p>
