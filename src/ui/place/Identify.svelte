<script lang="ts">
  import { createRankingFigure, getRankingHeight } from '../../charts/place/ranking';
  import { formatMessage, formatPercent, t } from '../../i18n';
  import type { Identification } from '../../language-distance/perplexity/identification';
  import { computeIdentificationAccuracy } from '../../language-distance/perplexity/measure';
  import { createMatrixTable } from '../../studies/place/exports';
  import { listIdentificationWarnings } from '../../studies/place/warnings';
  import Chart from '../components/Chart.svelte';
  import DataTable from '../components/DataTable.svelte';
  import Field from '../components/Field.svelte';
  import Notice from '../components/Notice.svelte';
  import { Task } from '../components/task.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';
  import Passage from './Passage.svelte';
  import { getPlaceViewModel, type PlaceResultProps } from './view-model.svelte';

  const { comparison }: PlaceResultProps = $props();
  const viewModel = getPlaceViewModel();
  const { session } = viewModel;
  const { names } = $derived(viewModel);
  const task = new Task();
  let text = $state('');
  let identification = $state.raw<Identification>();

  async function identifyVariety(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    identification = await task.run((options) => session.api.identifyVariety(session.state, text, options));
  }
</script>

<div class="columns">
  <div class="stack">
    <form class="card stack" onsubmit={identifyVariety}>
      <Field label={t('place.identify.label')} hint={t('place.identify.hint')}>
        <textarea rows="5" dir="auto" required spellcheck="false" bind:value={text}></textarea>
      </Field>
      <div><button class="primary" disabled={task.running}>{t('place.identify.run')}</button></div>
    </form>
    <TaskStatus {task} oncancel={() => task.cancel()} />
    {#if identification}
      <section class="card stack">
        <div role="status">
          <h2>{t('place.identify.result', { name: names[identification.ranking[0].variety] })}</h2>
        </div>
        {#each listIdentificationWarnings(identification, names, comparison) as warning (warning.code)}
          <Notice kind="warning">{formatMessage(warning)}</Notice>
        {/each}
        <Passage words={identification.surprisal.words} />
      </section>
    {/if}
  </div>
  {#if identification}
    {const entries = $derived(
      identification.ranking.map(({ variety, perplexity }, rank) => ({
        name: names[variety],
        value: perplexity,
        isHighlighted: rank === 0,
      })),
    )}
    <Chart
      figure={createRankingFigure(t('place.identify.ranking'), t('place.measures.perplexity'), entries, 1)}
      caption={t('place.identify.rankingCaption')}
      height={getRankingHeight(entries.length)}
    />
  {/if}
</div>
{#if comparison.confusion}
  <section class="card stack">
    <p>
      {t('place.identify.accuracy', {
        accuracy: formatPercent(computeIdentificationAccuracy(comparison.confusion)),
        chance: formatPercent(1 / names.length, 1),
      })}
    </p>
    <details>
      <summary>{t('place.identify.confusion')}</summary>
      <DataTable
        title={t('place.identify.confusion')}
        table={createMatrixTable(names, comparison.confusion, 0)}
        pageSize={20}
      />
    </details>
  </section>
{/if}
