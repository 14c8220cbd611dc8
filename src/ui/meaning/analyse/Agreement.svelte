<script lang="ts">
  import { createAgreementFigure } from '../../../charts/meaning/agreement';
  import { formatNumber, t } from '../../../i18n';
  import type { AnswerAnalysis } from '../../../word-similarity/agreement/answer-analysis';
  import { RATING_TYPES } from '../../../word-similarity/pairs/pair-set';
  import Chart from '../../components/Chart.svelte';
  import Correlations from '../Correlations.svelte';

  const { analysis }: { analysis: AnswerAnalysis } = $props();
  const items = $derived(
    RATING_TYPES.map((rating) => {
      const { summary } = analysis.agreement[rating];
      const note = summary
        ? t('meaning.analyse.range', { min: formatNumber(summary.min, 3), max: formatNumber(summary.max, 3) })
        : t('meaning.evaluate.noCorrelation');
      return { label: t(`meaning.ratings.${rating}`), value: summary?.mean, note };
    }),
  );
  const height = $derived(Math.min(720, Math.max(260, 120 + 22 * analysis.includedIndices.length)));
</script>

<section class="card stack">
  <h2>{t('meaning.analyse.agreement', { count: analysis.includedIndices.length })}</h2>
  <Correlations {items} />
  <p class="muted small">{t('meaning.analyse.agreementHint')}</p>
</section>
<div class="columns">
  {#each RATING_TYPES as rating (rating)}<Chart figure={createAgreementFigure(analysis, rating)} {height} />{/each}
</div>
