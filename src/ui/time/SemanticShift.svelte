<script lang="ts">
  import { t } from '../../i18n';
  import Await from '../components/Await.svelte';
  import DataTable from '../components/DataTable.svelte';
  import MasterDetail from '../components/MasterDetail.svelte';
  import Notice from '../components/Notice.svelte';
  import { route } from '../shell/route.svelte';
  import FrequencyChart from './FrequencyChart.svelte';
  import Neighbours from './Neighbours.svelte';
  import { getTimeViewModel, type TimeResultProps } from './view-model.svelte';

  const { result }: TimeResultProps = $props();
  const { session } = getTimeViewModel();
  const shiftsPromise = $derived(session.api.findSemanticShifts(result.key));
</script>

<Await promise={shiftsPromise}>
  {#snippet children(shifts)}
    {#if shifts.length === 0}
      <Notice>{t('time.shift.none')}</Notice>
    {:else}
      {const selected = $derived(
        Math.max(
          0,
          shifts.findIndex(({ word }) => word === route.query.get('word')),
        ),
      )}
      {const word = $derived(shifts[selected].word)}
      <MasterDetail selectedKey={route.query.get('word')}>
        {#snippet list()}
          <section class="card stack">
            <h2>{t('time.shift.title')}</h2>
            <p class="muted small">{t('time.shift.hint')}</p>
            <DataTable
              title={t('time.shift.title')}
              table={{
                columns: [
                  { label: t('corpus.word') },
                  { label: t('time.shift.splitPeriod') },
                  { label: t('time.shift.similarity'), decimals: 2 },
                  { label: t('time.shift.zScore'), decimals: 1 },
                ],
                rows: shifts.map(({ word, splitPeriod, similarity, zScore }) => [
                  word,
                  result.periods[splitPeriod].label,
                  similarity,
                  zScore,
                ]),
              }}
              {selected}
              onselect={(row) => route.navigate(route.getViewUrl('drift', { word: shifts[row].word }))}
            />
          </section>
        {/snippet}
        {#snippet detail()}
          <FrequencyChart {result} patterns={[word]} height={200} />
          <Await promise={session.api.findNeighbours(result.key, word)}>
            {#snippet children(neighbours)}<Neighbours {result} {neighbours} />{/snippet}
          </Await>
        {/snippet}
      </MasterDetail>
    {/if}
  {/snippet}
</Await>
