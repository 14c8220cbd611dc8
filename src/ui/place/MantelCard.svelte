<script lang="ts">
  import { createCorrelationFigure } from '../../charts/place/correlation';
  import type { PairedDistances } from '../../dialectometry/paired-distances';
  import { t } from '../../i18n';
  import { formatCorrelationTest } from '../../i18n/reports/place';
  import Await from '../components/Await.svelte';
  import Chart from '../components/Chart.svelte';
  import Notice from '../components/Notice.svelte';
  import { getPlaceViewModel } from './view-model.svelte';

  interface Props {
    paired: PairedDistances;
    column: { label: string; decimals: number };
  }

  const SIGNIFICANCE_LEVEL = 0.05;
  const { paired, column }: Props = $props();
  const viewModel = getPlaceViewModel();
  const { session } = viewModel;
  const coverage = $derived({ count: paired.names.length, total: viewModel.names.length });
</script>

<Chart
  figure={createCorrelationFigure(paired, column, viewModel.decimals)}
  caption={t('place.correlation.coverage', coverage)}
  height={380}
  renderer={coverage.count > 30 ? 'canvas' : 'svg'}
/>
<Await promise={session.api.testCorrelation(paired, session.state.settings.seed)}>
  {#snippet children(mantel)}
    <Notice>
      {#if mantel}
        <strong>
          {t(mantel.p < SIGNIFICANCE_LEVEL ? 'place.correlation.significant' : 'place.correlation.notSignificant')}
        </strong>
        {formatCorrelationTest(mantel)}
      {:else}
        {t('place.correlation.constant')}
      {/if}
    </Notice>
  {/snippet}
</Await>
