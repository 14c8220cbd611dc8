<script lang="ts">
  import { t } from '../../../i18n';
  import {
    computeQuotaProgress,
    countPairsPerWord,
    MAX_PAIRS_PER_WORD,
    MIN_PAIRS_PER_WORD,
    type PairQuotas,
  } from '../../../word-similarity/builder/pairing';
  import { INTENDED_RELATIONS, RELATEDNESS_LEVELS } from '../../../word-similarity/pairs/intended-relations';
  import { MAX_QUESTIONNAIRE_PAIRS } from '../../../word-similarity/questionnaire/formats';
  import IntegerInput from '../../components/IntegerInput.svelte';
  import { getMeaningViewModel } from '../view-model.svelte';
  import QuotaRow from './QuotaRow.svelte';

  const { session } = getMeaningViewModel();
  const { pool, quotas, draftPairs } = $derived(session.state);
  const progress = $derived(computeQuotaProgress(draftPairs, quotas));
  const pairCounts = $derived(countPairsPerWord(draftPairs));
  const countWordsInRange = (min: number, max: number): number =>
    pool.map((word) => pairCounts.get(word) ?? 0).filter((count) => count >= min && count <= max).length;
  const updateQuotas = (changes: Partial<PairQuotas>): Promise<void> =>
    session.update({ quotas: { ...quotas, ...changes } });
</script>

{#snippet group(title: string, rows: typeof progress)}
  <tr><th class="group muted small" colspan="3">{title}</th></tr>
  {#each rows as { name, count, target } (name)}<QuotaRow
      label={t(`meaning.relations.${name}`)}
      {count}
      {target}
    />{/each}
{/snippet}

<section class="card stack">
  <h2>{t('meaning.build.quotas')}</h2>
  <table aria-label={t('meaning.build.quotas')}>
    <tbody>
      <QuotaRow label={t('meaning.report.all')} count={draftPairs.length} target={quotas.pairs} />
      {@render group(t('meaning.build.relation'), progress.slice(0, INTENDED_RELATIONS.length))}
      {@render group(t('meaning.ratings.relatedness'), progress.slice(INTENDED_RELATIONS.length))}
      <tr><th class="group muted small" colspan="3">{t('meaning.build.wordUsage')}</th></tr>
      <QuotaRow
        label={t('meaning.build.usageInRange', { min: MIN_PAIRS_PER_WORD, max: MAX_PAIRS_PER_WORD })}
        count={countWordsInRange(MIN_PAIRS_PER_WORD, MAX_PAIRS_PER_WORD)}
        target={pool.length}
      />
    </tbody>
  </table>
  <p class="muted small">
    {t('meaning.build.usageOutOfRange', {
      underusedCount: countWordsInRange(0, MIN_PAIRS_PER_WORD - 1),
      overusedCount: countWordsInRange(MAX_PAIRS_PER_WORD + 1, Infinity),
    })}
  </p>
  <details>
    <summary>{t('meaning.build.editQuotas')}</summary>
    <label class="row spread">
      {t('meaning.report.all')}
      <IntegerInput
        value={quotas.pairs}
        min={1}
        max={MAX_QUESTIONNAIRE_PAIRS}
        onchange={(pairs) => updateQuotas({ pairs })}
      />
    </label>
    <label class="row spread">
      {t('meaning.build.perRelation')}
      <IntegerInput
        value={quotas.perRelation}
        min={0}
        max={MAX_QUESTIONNAIRE_PAIRS}
        onchange={(perRelation) => updateQuotas({ perRelation })}
      />
    </label>
    {#each RELATEDNESS_LEVELS as name, index (name)}
      <label class="row spread">
        {t('meaning.build.levelPercent', { level: t(`meaning.relations.${name}`) })}
        <IntegerInput
          value={quotas.levelShares[index]}
          min={0}
          max={100}
          onchange={(percent) => updateQuotas({ levelShares: quotas.levelShares.with(index, percent) })}
        />
      </label>
    {/each}
  </details>
</section>

<style>
  .stack {
    gap: 0.5rem;
  }
  .group {
    padding-top: 0.6rem;
    text-align: start;
  }
  label {
    margin-bottom: 0.3rem;
  }
</style>
