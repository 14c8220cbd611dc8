<script lang="ts">
  import { t } from '../../../i18n';
  import Await from '../../components/Await.svelte';
  import Notice from '../../components/Notice.svelte';
  import { route } from '../../shell/route.svelte';
  import { getMeaningViewModel } from '../view-model.svelte';
  import CandidateSources from './CandidateSources.svelte';
  import CandidateTable from './CandidateTable.svelte';
  import Pairs from './Pairs.svelte';
  import Pool from './Pool.svelte';

  const STEPS = ['candidates', 'pool', 'pairs'] as const;

  const viewModel = getMeaningViewModel();
  const { session } = viewModel;
  const step = $derived(STEPS.find((name) => name === route.query.get('stage')) ?? STEPS[0]);
  // Reloads on a change of `step`, because adding pairs can add words to the pool.
  const candidatesPromise = $derived(step && viewModel.loadCandidates());
</script>

<Await promise={candidatesPromise}>
  {#snippet children(candidates)}
    {const counts = $derived({
      candidates: candidates.words.length,
      pool: session.state.pool.length,
      pairs: session.state.draftPairs.length,
    })}
    <nav aria-label={t('meaning.build.steps')}>
      {#each STEPS as name, index (name)}
        <a href={route.getViewUrl('build', { stage: name })} aria-current={name === step ? 'step' : undefined}>
          <strong>{index + 1}. {t(`meaning.build.${name}`)}</strong>
          <span class="muted small">
            {t(name === 'pairs' ? 'meaning.sets.pairs' : 'meaning.models.wordCount', { count: counts[name] })}
          </span>
        </a>
      {/each}
    </nav>
    {#if step === 'candidates'}
      <CandidateSources {candidates} />
      {#if counts.candidates > 0}
        <CandidateTable {candidates} />
        <div class="row">
          <a class="button primary" href={route.getViewUrl('build', { stage: 'pool' })}>{t('meaning.build.toPool')}</a>
        </div>
      {/if}
    {:else if step === 'pool'}
      {#if counts.candidates + counts.pool > 0}<Pool {candidates} />{:else}<Notice>
          {t('meaning.build.noCandidates')}
        </Notice>{/if}
    {:else if counts.pool + counts.pairs > 0}
      <Pairs />
    {:else}
      <Notice>{t('meaning.build.emptyPool')}</Notice>
    {/if}
  {/snippet}
</Await>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.5rem;
  }
  nav a {
    display: flex;
    flex-direction: column;
    padding: 0.6rem 1rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    text-decoration: none;
  }
  nav a:hover,
  nav a[aria-current] {
    border-color: var(--accent);
  }
  nav a[aria-current] {
    background: var(--accent-background);
  }
</style>
