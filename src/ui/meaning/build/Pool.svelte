<script lang="ts">
  import { formatMessage, getLocale, t } from '../../../i18n';
  import { buildCandidateFacets, type Candidates } from '../../../word-similarity/builder/candidates';
  import { countPairsPerWord } from '../../../word-similarity/builder/pairing';
  import { computeSliceTargets, fillPool, type PoolPlan } from '../../../word-similarity/builder/pool';
  import IntegerInput from '../../components/IntegerInput.svelte';
  import Notice from '../../components/Notice.svelte';
  import { route } from '../../shell/route.svelte';
  import Chip from '../Chip.svelte';
  import { toggleItem } from '../toggle-item';
  import { getMeaningViewModel } from '../view-model.svelte';
  import CandidateTable from './CandidateTable.svelte';
  import QuotaRow from './QuotaRow.svelte';

  const MAX_POOL_SIZE = 5000;
  const MAX_WEIGHT = 999;

  const { candidates }: { candidates: Candidates } = $props();
  const { session } = getMeaningViewModel();
  const { pool, poolPlan: plan, draftPairs } = $derived(session.state);
  const facets = $derived(buildCandidateFacets(candidates));
  const poolWords = $derived(new Set(pool));
  const pairCounts = $derived(countPairsPerWord(draftPairs));

  const updatePlan = (changes: Partial<PoolPlan>): Promise<void> =>
    session.update({ poolPlan: { ...plan, ...changes } });

  function fillToPlan(): void {
    const { words } = candidates;
    const poolIndices = [...words.keys()].filter((row) => poolWords.has(words[row]));
    // Pool words that are no longer candidates stay, and count towards `plan.size`.
    const size = plan.size - (pool.length - poolIndices.length);
    // The seed varies, so that a word that was just removed is not selected again every time.
    const filledIndices = fillPool(words.length, facets, { ...plan, size }, poolIndices, Date.now());
    void session.update({ pool: [...pool, ...filledIndices.slice(poolIndices.length).map((row) => words[row])] });
  }

  function removeUnpairedWords(): void {
    if (confirm(t('meaning.build.confirmClearPool')))
      void session.update({ pool: pool.filter((word) => pairCounts.has(word)) });
  }
</script>

<section class="card stack">
  <p class="muted">{t('meaning.build.poolIntro')}</p>
  <div class="row">
    <label class="row">
      {t('meaning.build.poolSize')}
      <IntegerInput value={plan.size} min={2} max={MAX_POOL_SIZE} onchange={(size) => updatePlan({ size })} />
    </label>
    <button class="primary" disabled={pool.length >= plan.size} onclick={fillToPlan}>
      {t('meaning.build.fillPool')}
    </button>
    <button disabled={pool.length === 0} onclick={removeUnpairedWords}>{t('meaning.build.clearPool')}</button>
  </div>
  {#if candidates.words.length < plan.size}
    <Notice kind="warning">{t('meaning.build.tooFewCandidates', { count: candidates.words.length })}</Notice>
  {/if}
</section>

<div class="facets">
  {#each facets as facet, facetIndex (facetIndex)}
    {const targets = $derived(computeSliceTargets(facet, plan))}
    {const isBalanced = $derived(!plan.ignored.includes(facet.id))}
    <section class="card">
      <div class="row spread">
        <label class="row">
          <input
            type="checkbox"
            checked={isBalanced}
            onchange={() => updatePlan({ ignored: toggleItem(plan.ignored, facet.id) })}
          />
          <strong><bdi>{formatMessage(facet.label)}</bdi></strong>
        </label>
        {#if isBalanced}<span class="muted small">{t('meaning.build.weight')}</span>{/if}
      </div>
      {#if isBalanced}
        <table aria-label={formatMessage(facet.label)}>
          <tbody>
            {#each facet.slices as { id, label, members }, index (id)}
              <QuotaRow
                label={formatMessage(label)}
                count={members.filter((row) => poolWords.has(candidates.words[row])).length}
                target={targets[index]}
              >
                <IntegerInput
                  label={t('meaning.build.sliceWeight', { label })}
                  value={plan.weights[id] ?? 1}
                  min={0}
                  max={MAX_WEIGHT}
                  onchange={(weight) => updatePlan({ weights: { ...plan.weights, [id]: weight } })}
                />
              </QuotaRow>
            {/each}
          </tbody>
        </table>
        {#each facet.slices as { id, label, members }, index (id)}
          {#if members.length < targets[index]}
            <p class="muted small">{t('meaning.build.tooFewSliceCandidates', { label, count: members.length })}</p>
          {/if}
        {/each}
      {/if}
    </section>
  {/each}
</div>

{#if pool.length > 0}
  <section class="card stack">
    <div class="row spread">
      <div>
        <h2>{t('meaning.build.pool')}</h2>
        <p class="muted small">{t('meaning.build.poolHint')}</p>
      </div>
      <a class="button primary" href={route.getViewUrl('build', { stage: 'pairs' })}>{t('meaning.build.toPairs')}</a>
    </div>
    <div class="row words">
      {#each pool.toSorted(new Intl.Collator(getLocale()).compare) as word (word)}
        <Chip
          label={word}
          badge="✕"
          disabled={pairCounts.has(word)}
          onclick={() => session.update({ pool: toggleItem(pool, word) })}
        />
      {/each}
    </div>
  </section>
{/if}
<CandidateTable {candidates} />

<style>
  .facets {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(28rem, 100%), 1fr));
    align-items: start;
    gap: 1rem;
  }
  table {
    width: 100%;
    margin-top: 0.5rem;
  }
  .words {
    gap: 0.3rem;
    max-height: 20rem;
    overflow-y: auto;
  }
</style>
