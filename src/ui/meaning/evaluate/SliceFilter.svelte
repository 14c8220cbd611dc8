<!-- The report's slice filter, out-of-vocabulary policy and case sensitivity. -->
<script lang="ts">
  import { formatMessage, formatNumber, t } from '../../../i18n';
  import { MEANING_SETTINGS } from '../../../studies/meaning/settings';
  import type { EvaluationReport } from '../../../word-similarity/evaluation/report';
  import type { OovPolicy } from '../../../word-similarity/evaluation/score-pairs';
  import Chip from '../Chip.svelte';
  import { toggleItem } from '../toggle-item';
  import { getMeaningViewModel } from '../view-model.svelte';

  const { report }: { report: EvaluationReport } = $props();
  const { session } = getMeaningViewModel();
  const settings = $derived(session.state.settings);
  const selectedSlices = $derived(report.bySlice.filter(({ id }) => settings.slices.includes(id)));

  const toggleSlice = (id: string): Promise<void> =>
    session.updateSettings({ slices: toggleItem(settings.slices, id) });
</script>

<section class="card stack">
  <div class="row spread">
    <div class="row">
      <h2>
        {t('meaning.evaluate.selected', { selected: report.selectedIndices.length, count: report.set.pairs.length })}
      </h2>
      {#each selectedSlices as { id, facetLabel, label } (id)}
        <Chip
          label="{formatMessage(facetLabel)}: {formatMessage(label)}"
          badge="✕"
          pressed
          onclick={() => toggleSlice(id)}
        />
      {/each}
    </div>
    <div class="row small">
      <label class="row">
        {t('meaning.evaluate.oovPolicy')}
        <select
          value={settings.unseen}
          onchange={(event) => session.updateSettings({ unseen: event.currentTarget.value as OovPolicy })}
        >
          {#each MEANING_SETTINGS.unseen.values as policy (policy)}
            <option value={policy}>{t(`meaning.evaluate.policies.${policy}`)}</option>
          {/each}
        </select>
      </label>
      <label title={t('meaning.evaluate.ignoreCaseHint')}>
        <input
          type="checkbox"
          checked={session.state.ignoreCase}
          onchange={(event) => session.update({ ignoreCase: event.currentTarget.checked })}
        />
        {t('meaning.evaluate.ignoreCase')}
      </label>
    </div>
  </div>
  {#if report.facets.length > 0}
    <details>
      <summary>{t('meaning.evaluate.filter')}</summary>
      <p class="muted small">{t('meaning.evaluate.filterHint')}</p>
      {#each report.facets as facet, index (index)}
        <div class="facet" role="group" aria-label={formatMessage(facet.label)}>
          <bdi class="muted small">{formatMessage(facet.label)}</bdi>
          <div class="row">
            {#each facet.slices as { id, label, members } (id)}
              <Chip
                label={formatMessage(label)}
                badge={formatNumber(members.length)}
                pressed={settings.slices.includes(id)}
                onclick={() => toggleSlice(id)}
              />
            {/each}
          </div>
        </div>
      {/each}
    </details>
  {/if}
</section>

<style>
  .stack {
    gap: 0.4rem;
  }
  .facet {
    display: grid;
    grid-template-columns: minmax(7rem, 1fr) 4fr;
    align-items: baseline;
    gap: 0.6rem;
    margin-top: 0.5rem;
    overflow-wrap: anywhere;
  }
  .facet .row {
    gap: 0.3rem;
  }
</style>
