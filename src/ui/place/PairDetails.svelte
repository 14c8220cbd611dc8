<script lang="ts">
  import { createRankingFigure, getRankingHeight, type RankingEntry } from '../../charts/place/ranking';
  import { formatNumber, t } from '../../i18n';
  import type { Table } from '../../io/table';
  import type { DistinctiveSequence } from '../../language-distance/distinctive-sequences';
  import { getUpperTriangle, rankNeighbours } from '../../language-distance/square-matrix';
  import Await from '../components/Await.svelte';
  import Chart from '../components/Chart.svelte';
  import DataTable from '../components/DataTable.svelte';
  import { route } from '../shell/route.svelte';
  import Passage from './Passage.svelte';
  import VarietySelect from './VarietySelect.svelte';
  import { getPlaceViewModel, type PlaceResultProps } from './view-model.svelte';

  const { comparison }: PlaceResultProps = $props();
  const viewModel = getPlaceViewModel();
  const { session } = viewModel;
  const { names, decimals } = $derived(viewModel);
  const { samples, settings } = $derived(session.state);
  const { distance, interval } = $derived(comparison);
  const a = $derived(viewModel.parseVarietyIndex(route.query.get('a')) ?? 0);
  const neighbours = $derived(rankNeighbours(distance, a));
  const b = $derived(
    neighbours.find((other) => other === viewModel.parseVarietyIndex(route.query.get('b'))) ?? neighbours[0],
  );
  const pairDistances = $derived(getUpperTriangle(distance));
  const sides = $derived([
    [a, b],
    [b, a],
  ]);
  let passageIndex = $state(0);

  const openPair = (first: number, second: number): void =>
    route.navigate(route.getViewUrl('why', { a: String(first), b: String(second) }));
  const formatDistance = (value: number): string => formatNumber(value, decimals);

  const rankingEntries = $derived(
    neighbours.map((other): RankingEntry => ({
      name: names[other],
      value: distance[a][other],
      interval: interval && [interval.low[a][other], interval.high[a][other]],
      isHighlighted: other === b,
    })),
  );

  function createSequenceTable(sequences: DistinctiveSequence[], own: number, other: number): Table {
    return {
      columns: [
        { label: t('place.why.sequence') },
        { label: names[own], decimals: 0 },
        { label: names[other], decimals: 0 },
        { label: t('place.why.examples') },
      ],
      rows: sequences.map(({ sequence, rate, otherRate, examples }) => [
        sequence,
        rate,
        otherRate,
        examples.join(', '),
      ]),
    };
  }
</script>

<div class="row pair">
  <VarietySelect
    label={t('place.variety')}
    {names}
    value={a}
    onchange={(index) => openPair(index, index === b ? a : b)}
  />
  <VarietySelect
    label={t('place.otherVariety')}
    {names}
    value={b}
    onchange={(index) => openPair(index === a ? b : a, index)}
  />
  <div>
    <h2>{t('place.why.distance', { distance: formatDistance(distance[a][b]) })}</h2>
    <p class="muted small">
      {#if interval}{t('place.why.interval', {
          low: formatDistance(interval.low[a][b]),
          high: formatDistance(interval.high[a][b]),
        })} ·{/if}
      {t('place.why.rank', {
        rank: pairDistances.filter((value) => value < distance[a][b]).length + 1,
        pairs: pairDistances.length,
      })}
    </p>
  </div>
</div>
{#key `${a} ${b}`}
  <div class="columns">
    {#each sides as [modelIndex, textIndex] (modelIndex)}
      <section class="card stack">
        <h3>{t('place.why.passageTitle', { text: names[textIndex], model: names[modelIndex] })}</h3>
        <Await promise={session.api.scorePassage(session.state, modelIndex, textIndex, passageIndex)}>
          {#snippet children({ words, perplexity, ownPerplexity })}
            <Passage {words} />
            <div class="row spread small">
              {t('place.why.perplexities', {
                perplexity: formatNumber(perplexity, 1),
                own: formatNumber(ownPerplexity, 1),
              })}
              <button class="ghost" onclick={() => passageIndex++}>{t('place.why.nextPassage')}</button>
            </div>
          {/snippet}
        </Await>
      </section>
    {/each}
  </div>
  <Await promise={session.api.findDistinctiveSequences(samples[b], samples[a], settings.alphabet)}>
    {#snippet children(sequencesBySide)}
      <div class="columns">
        {#each sides as [other, own], side (own)}
          {const title = $derived(t('place.why.typical', { name: names[own] }))}
          <section class="card stack">
            <h3>{title}</h3>
            <DataTable {title} table={createSequenceTable(sequencesBySide[side], own, other)} />
            <p class="muted small">{t('place.why.ratesHint')}</p>
          </section>
        {/each}
      </div>
    {/snippet}
  </Await>
{/key}
<Chart
  figure={createRankingFigure(
    t('place.why.neighbours', { name: names[a] }),
    t('place.distance'),
    rankingEntries,
    decimals,
  )}
  caption={interval && t('place.why.neighboursCaption')}
  height={getRankingHeight(rankingEntries.length)}
/>

<style>
  .pair {
    align-items: end;
    gap: 1rem;
  }
  .columns {
    align-items: stretch;
  }
</style>
