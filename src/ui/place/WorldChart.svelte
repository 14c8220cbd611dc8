<!-- A chart on the bundled country outlines. It keeps its viewport when its data changes. -->
<script module lang="ts">
  import { WORLD_MAP_NAME } from '../../charts/place/map';

  let registration: Promise<void> | undefined;
  const loadOutlines = (): Promise<void> => (registration ??= registerOutlines());

  async function registerOutlines(): Promise<void> {
    const [{ registerMap }, { parseCountryOutlines }, atlas] = await Promise.all([
      import('../../charts/echarts'),
      import('../../charts/place/outlines'),
      import('world-atlas/countries-50m.json?raw'),
    ]);
    registerMap(WORLD_MAP_NAME, parseCountryOutlines(atlas.default) as Parameters<typeof registerMap>[1]);
  }
</script>

<script lang="ts">
  import type { ECharts } from '../../charts/echarts';
  import type { Figure } from '../../charts/figure';
  import type { MapViewport } from '../../charts/place/map';
  import type { Coordinates } from '../../dialectometry/geography/coordinates';
  import Await from '../components/Await.svelte';
  import Chart from '../components/Chart.svelte';

  interface Props {
    figure: (viewport: MapViewport) => Figure;
    caption: string;
    /** Called with the index of the scatter point that was clicked. */
    onpointclick?: (index: number) => void;
    /** Called with the coordinates of any click, rounded to 0.001°. */
    onmapclick?: (coordinates: Coordinates) => void;
  }

  const { figure, caption, onpointclick, onmapclick }: Props = $props();
  const viewport: MapViewport = {};

  function addListeners(chart: ECharts): void {
    const saveViewport = (): void => {
      const [{ center, zoom, boundingCoords, aspectScale }] = chart.getOption().geo as MapViewport[];
      Object.assign(viewport, { center, zoom, boundingCoords, aspectScale });
    };
    chart.on('georoam', saveViewport);
    chart.on('click', { seriesType: 'scatter' }, ({ data }) => onpointclick?.((data as { index: number }).index));
    chart.getZr().on('click', ({ offsetX, offsetY }) => {
      const [longitude, latitude] = chart.convertFromPixel('geo', [offsetX, offsetY]);
      const roundDegrees = (degrees: number): number => Number(degrees.toFixed(3));
      if (Math.abs(latitude) > 90 || !onmapclick) return;
      saveViewport();
      onmapclick({
        latitude: roundDegrees(latitude),
        longitude: roundDegrees(longitude - 360 * Math.round(longitude / 360)),
      });
    });
  }
</script>

<Await promise={loadOutlines()}>
  <Chart figure={figure(viewport)} {caption} height={520} renderer="canvas" oninit={addListeners} />
</Await>
