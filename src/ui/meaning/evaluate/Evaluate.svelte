<script lang="ts">
  import { t } from '../../../i18n';
  import Await from '../../components/Await.svelte';
  import Notice from '../../components/Notice.svelte';
  import { getMeaningViewModel } from '../view-model.svelte';
  import Models from './Models.svelte';
  import PairSets from './PairSets.svelte';
  import Plots from './Plots.svelte';
  import Scores from './Scores.svelte';
  import SliceFilter from './SliceFilter.svelte';
  import SliceTable from './SliceTable.svelte';

  const viewModel = getMeaningViewModel();
  const reportPromise = $derived(viewModel.reportPromise);
</script>

<div class="columns">
  <Models />
  <PairSets />
</div>

{#if reportPromise}
  {#await reportPromise}<p class="busy small" role="status">
      {t('meaning.evaluate.scoring')}
    </p>{:catch}{/await}
  <Await promise={reportPromise}>
    {#snippet children(report)}
      <SliceFilter {report} />
      {#if report.selectedIndices.length === 0}
        <Notice>{t('meaning.evaluate.noPairs')}</Notice>
      {:else}
        {#if report.models.length > 0}<Scores {report} />{:else}<Notice>{t('meaning.evaluate.noModel')}</Notice>{/if}
        <Plots {report} />
        {#if report.models.length > 0}<SliceTable {report} />{/if}
      {/if}
    {/snippet}
  </Await>
{/if}

<style>
  .busy {
    position: fixed;
    z-index: 2;
    inset: auto 1rem 1rem auto;
    padding: 0.4rem 0.9rem;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
