<script lang="ts">
  import { t } from '../../i18n';
  import type { EnergyNeighbour } from '../../lexical-change/ranking/energy';
  import type { TimeResultProps } from './view-model.svelte';
  import WordButton from './WordButton.svelte';

  const LISTED_NEIGHBOUR_COUNT = 10;
  const { result, neighbours }: TimeResultProps & { neighbours: EnergyNeighbour[][] } = $props();
</script>

<section class="card stack">
  <h3>{t('time.word.neighbours')}</h3>
  <dl>
    {#each result.periods as { label }, periodIndex (label)}
      <dt class="muted">{label}</dt>
      <dd>
        {#each neighbours[periodIndex].slice(0, LISTED_NEIGHBOUR_COUNT) as { word } (word)}<WordButton
            {word}
            {periodIndex}
          />{:else}–{/each}
      </dd>
    {/each}
  </dl>
  <p class="muted small">{t('time.word.neighboursHint')}</p>
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.5rem 1rem;
    margin: 0;
  }
  dd {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.8rem;
    margin: 0;
  }
</style>
