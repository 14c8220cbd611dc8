<!-- A scatter plot of pairs. A click selects the pairs at one point, and a drag those in a rectangle. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { ECharts } from '../../../charts/echarts';
  import { findPairsInArea, getEventPoint, type PairScatter } from '../../../charts/meaning/pair-scatter';
  import Chart from '../../components/Chart.svelte';

  const MAX_SVG_POINTS = 1500;

  const { figure, caption, onselect }: { figure: PairScatter; caption: string; onselect: (pairs: number[]) => void } =
    $props();
  let chart = $state.raw<ECharts>();

  function addListeners(instance: ECharts): void {
    chart = instance;
    instance.on('click', { componentType: 'series' } as object, (event) => {
      const [x, y] = getEventPoint(event);
      // Pairs with equal scores overlap, so select all at this position.
      onselect(
        findPairsInArea(figure.points, [
          [x, x],
          [y, y],
        ]),
      );
    });
    instance.on('brushEnd', (event) => {
      const [area] = (event as { areas: { coordRange: number[][] }[] }).areas;
      if (area) onselect(findPairsInArea(figure.points, area.coordRange));
    });
  }

  // `setOption` disables the brush, so enable it after each redraw.
  $effect(() => {
    void [figure, chart];
    void tick().then(() => {
      if (chart && !chart.isDisposed())
        chart.dispatchAction({ type: 'takeGlobalCursor', key: 'brush', brushOption: { brushType: 'rect' } });
    });
  });
</script>

<Chart
  {figure}
  {caption}
  oninit={addListeners}
  height={460}
  renderer={figure.points.length > MAX_SVG_POINTS ? 'canvas' : 'svg'}
/>
