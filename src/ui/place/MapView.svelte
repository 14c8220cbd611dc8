<script lang="ts">
  import { createLinkMapFigure, formatBandLabels, MAX_DRAWN_LINKS } from '../../charts/place/map';
  import type { Coordinates } from '../../dialectometry/geography/coordinates';
  import { computeSimilarityLinks } from '../../dialectometry/geography/links';
  import { t } from '../../i18n';
  import Notice from '../components/Notice.svelte';
  import { route } from '../shell/route.svelte';
  import CoordinateTable from './CoordinateTable.svelte';
  import ToggleGroup from './ToggleGroup.svelte';
  import { getPlaceViewModel, type PlaceResultProps } from './view-model.svelte';
  import WorldChart from './WorldChart.svelte';

  const { comparison }: PlaceResultProps = $props();
  const viewModel = getPlaceViewModel();
  const { session } = viewModel;
  const { samples, cuts } = $derived(session.state);
  const bands = $derived(formatBandLabels(cuts).map((label, index) => ({ id: String(index), label })));
  const band = $derived(bands.find(({ id }) => id === route.query.get('band'))?.id ?? 'all');
  const links = $derived(
    computeSimilarityLinks(
      comparison.distance,
      samples.map(({ place }) => place),
      cuts,
    ).filter((link) => band === 'all' || String(link.band) === band),
  );
  const unlocatedNames = $derived(samples.filter(({ place }) => !place).map(({ name }) => name));
  /** The variety whose coordinates the next click on the map sets. */
  let targetVariety = $state<number>();
  /** Keys the chart, so that an imported table resets the viewport to fit the new coordinates. */
  let importCount = $state(0);
  let toolbar: HTMLElement;

  function updateThresholds(input: HTMLInputElement): void {
    if (!input.reportValidity()) return;
    const thresholds = [...new Set(input.value.match(/\d+/g)?.map(Number))];
    void session.update({ cuts: thresholds.sort((a, b) => a - b) });
  }

  function setTargetVariety(variety: number): void {
    targetVariety = variety;
    toolbar.scrollIntoView({ behavior: 'smooth' });
  }

  function setCoordinates(coordinates: Coordinates): void {
    if (targetVariety !== undefined) void viewModel.updateSample(targetVariety, { place: coordinates });
    targetVariety = undefined;
  }
</script>

<div class="row spread" bind:this={toolbar}>
  <ToggleGroup
    label={t('place.map.bands')}
    options={[{ id: 'all', label: t('place.map.allBands') }, ...bands]}
    selectedId={band}
    onselect={(id) => route.navigate(route.getViewUrl('map', { band: id }))}
  />
  <label class="row small">
    {t('place.map.thresholds')}
    <input
      size="12"
      required
      pattern={'[\\s,;]*([1-9]\\d?%?([\\s,;]+|$)){1,5}'}
      title={t('place.map.thresholdsHint')}
      value={cuts.join(', ')}
      onchange={(event) => updateThresholds(event.currentTarget)}
    />
  </label>
</div>
{#if targetVariety !== undefined}
  <Notice>
    {t('place.map.picking', { name: samples[targetVariety].name })}
    <button class="link" onclick={() => (targetVariety = undefined)}>{t('common.cancel')}</button>
  </Notice>
{:else if unlocatedNames.length > 0}
  <Notice kind="warning">
    {t('place.map.unlocated', { names: unlocatedNames })}
    <button class="link" onclick={() => setTargetVariety(samples.findIndex(({ place }) => !place))}>
      {t('place.map.pickNamed', { name: unlocatedNames[0] })}
    </button>
  </Notice>
{/if}
{#if links.length > MAX_DRAWN_LINKS}<Notice>{t('place.map.truncated', { count: MAX_DRAWN_LINKS })}</Notice>{/if}
{#key importCount}
  <WorldChart
    figure={(viewport) => createLinkMapFigure(samples, links, cuts, viewport)}
    caption={t('place.map.caption')}
    onmapclick={targetVariety === undefined ? undefined : setCoordinates}
  />
{/key}
<CoordinateTable onpick={setTargetVariety} onimport={() => importCount++} />
