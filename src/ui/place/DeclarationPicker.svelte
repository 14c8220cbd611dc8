<!-- Lets the user select among the translations of the Universal Declaration of Human Rights. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { createPickerMapFigure } from '../../charts/place/map';
  import { foldCaseAndAccents } from '../../core/names';
  import { t } from '../../i18n';
  import { DECLARATIONS } from './declarations';
  import { ignoreRepeatClicks } from './ignore-repeat-clicks';
  import WorldChart from './WorldChart.svelte';

  interface Props {
    minCount: number;
    /** Returns the label of the submit button for `count` selected varieties. */
    formatSubmitLabel: (count: number) => string;
    onsubmit: (selected: typeof DECLARATIONS) => void;
  }

  const { minCount, formatSubmitLabel, onsubmit }: Props = $props();
  const selected = new SvelteSet<number>();
  let search = $state('');

  const matches = $derived(
    [...DECLARATIONS.entries()].filter(([, { name, localName = '', code }]) =>
      foldCaseAndAccents(`${name} ${localName} ${code}`).includes(foldCaseAndAccents(search.trim())),
    ),
  );
  const toggleSelection = (index: number): unknown => selected.delete(index) || selected.add(index);
</script>

<h2>{t('place.picker.title')}</h2>
<div class="picker">
  <div class="card stack">
    <input
      type="search"
      aria-label={t('place.picker.search')}
      placeholder={t('place.picker.search')}
      bind:value={search}
    />
    <div class="list">
      {#each matches as [index, { name, localName }] (index)}
        <label>
          <input type="checkbox" checked={selected.has(index)} onchange={() => toggleSelection(index)} />
          <span>
            {name}
            {#if localName}<span class="muted small">{localName}</span>{/if}
          </span>
        </label>
      {:else}
        <p class="muted">{t('place.picker.noMatch')}</p>
      {/each}
    </div>
    <div class="row spread">
      <button
        class="ghost"
        disabled={!search.trim() || matches.length === 0}
        onclick={() => matches.forEach(([index]) => selected.add(index))}
      >
        {t('place.picker.selectAll')}
      </button>
      <button class="ghost" disabled={selected.size === 0} onclick={() => selected.clear()}>
        {t('place.picker.clear')}
      </button>
    </div>
    <button
      class="primary"
      disabled={selected.size < minCount}
      onclick={() => onsubmit([...selected].map((index) => DECLARATIONS[index]))}
    >
      {formatSubmitLabel(selected.size)}
    </button>
  </div>
  <WorldChart
    figure={(viewport) => createPickerMapFigure(DECLARATIONS, new Set(selected), viewport)}
    caption={t('place.picker.mapHint')}
    onpointclick={toggleSelection}
  />
</div>
<div class="row">
  {#each selected as index (index)}
    {const { name } = DECLARATIONS[index]}
    <button
      class="small"
      aria-label={t('place.texts.removeNamed', { name })}
      onclick={ignoreRepeatClicks(() => toggleSelection(index))}
    >
      {name} ×
    </button>
  {/each}
</div>
<p class="muted small">{t('place.picker.credit')}</p>

<style>
  .picker {
    display: grid;
    grid-template-columns: 19rem minmax(0, 1fr);
    gap: 1rem;
  }
  @media (max-width: 50rem) {
    .picker {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  .list {
    flex: 1 1 16rem;
    overflow-y: auto;
  }
  label {
    display: flex;
    align-items: baseline;
    gap: 0.4rem;
    padding-block: 0.15rem;
  }
</style>
