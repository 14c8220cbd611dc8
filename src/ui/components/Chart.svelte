<!-- A figure with its title, caption, data table and SVG and PNG downloads. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ECharts } from '../../charts/echarts';
  import type { Figure } from '../../charts/figure';
  import { createEchartsTheme, DARK_THEME, LIGHT_THEME } from '../../charts/theme';
  import { t } from '../../i18n';
  import { theme } from '../shell/theme.svelte';
  import Await from './Await.svelte';
  import DataTable from './DataTable.svelte';
  import { downloadFile } from './download';

  interface Props {
    figure: Figure;
    caption?: string;
    /** In pixels. */
    height?: number;
    /** Use `canvas` for thousands of points. */
    renderer?: 'svg' | 'canvas';
    /** Called with each new ECharts instance, to listen for clicks or brushing. */
    oninit?: (chart: ECharts) => void;
  }

  const { figure, caption, height = 320, renderer = 'svg', oninit }: Props = $props();
  const chartTheme = $derived(theme.dark ? DARK_THEME : LIGHT_THEME);
  let chart = $state.raw<ECharts>();
  const size = $state({ width: 0, height: 0 });
  let isTableVisible = $state(false);

  function attachChart(element: HTMLElement, { init }: typeof import('../../charts/echarts')): () => void {
    const instance = init(element, createEchartsTheme(chartTheme), { renderer });
    const updateSize = (): unknown => Object.assign(size, { width: instance.getWidth(), height: instance.getHeight() });
    const observer = new ResizeObserver(() => {
      instance.resize();
      updateSize();
    });
    updateSize();
    observer.observe(element);
    untrack(() => oninit?.(instance));
    chart = instance;
    return () => {
      observer.disconnect();
      instance.dispose();
    };
  }

  $effect(() => chart?.setOption({ animation: false, ...figure.createOption(chartTheme, size) }, { notMerge: true }));

  async function downloadImage(format: 'svg' | 'png'): Promise<void> {
    const imageSize = { width: chart!.getWidth(), height };
    const { renderPng, renderSvg } = await import('../../charts/print');
    const image = format === 'svg' ? renderSvg(figure, imageSize) : await renderPng(figure, imageSize);
    downloadFile(`${figure.title}.${format}`, image, format === 'svg' ? 'image/svg+xml' : 'image/png');
  }
</script>

<figure class="card stack">
  <div class="row spread">
    <h3><bdi>{figure.title}</bdi></h3>
    <div>
      <button class="ghost" aria-pressed={isTableVisible} onclick={() => (isTableVisible = !isTableVisible)}>
        {t('common.chart.data')}
      </button>
      {#each ['svg', 'png'] as const as format (format)}
        {const name = $derived(t(`common.chart.${format}`))}
        <button
          class="ghost"
          aria-label={t('common.chart.saveAs', { title: figure.title, format: name })}
          disabled={!chart}
          onclick={() => downloadImage(format)}
        >
          {name}
        </button>
      {/each}
    </div>
  </div>
  <div style:height="{height}px">
    <Await promise={import('../../charts/echarts')}>
      {#snippet children(echarts)}
        <div
          class="plot"
          role="img"
          aria-label={figure.title}
          {@attach (element) => attachChart(element, echarts)}
        ></div>
      {/snippet}
    </Await>
  </div>
  {#if isTableVisible}<DataTable title={figure.title} table={figure.table} />{/if}
  {#if caption}<figcaption class="muted small">{caption}</figcaption>{/if}
</figure>

<style>
  figure {
    gap: 0.4rem;
    margin: 0;
  }
  .plot {
    height: 100%;
    overflow: hidden;
  }
</style>
