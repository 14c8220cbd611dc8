<script lang="ts">
  import { t } from '../../i18n';
  import Await from '../components/Await.svelte';
  import CorpusOverview from './CorpusOverview.svelte';
  import Filters from './Filters.svelte';
  import Periods from './Periods.svelte';
  import RunPanel from './RunPanel.svelte';
  import { getTimeViewModel } from './view-model.svelte';

  const { corpusKey }: { corpusKey: string } = $props();
  const viewModel = getTimeViewModel();
  const { session } = viewModel;
  // Derived separately, so that the overview is requested again only when the spelling changes.
  const language = $derived(session.state.settings!.spelling.language);
  const foldMarks = $derived(session.state.settings!.spelling.foldMarks);
  const overviewPromise = $derived(session.api.getCorpusOverview(corpusKey, { language, foldMarks }));
</script>

<Await promise={overviewPromise}>
  {#snippet children(overview)}
    <CorpusOverview {overview} />
    <fieldset class="columns" disabled={viewModel.task.running}>
      <section class="card stack">
        <h2>{t('time.periods.title')}</h2>
        <Periods {corpusKey} />
        {#if overview.columns.length > 0}<Filters columns={overview.columns} />{/if}
      </section>
      <RunPanel defaults={overview.defaults} />
    </fieldset>
  {/snippet}
</Await>
