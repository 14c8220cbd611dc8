<!-- Algorithm 1 of Almahdi (2020) for one word. The neighbours are requested once, and α, θ and k are applied here. -->
<script lang="ts">
  import { formatNumber, t } from '../../i18n';
  import { selectEnergyCandidates, type EnergyNeighbour } from '../../lexical-change/ranking/energy';
  import { TIME_SETTINGS } from '../../studies/time/settings';
  import Await from '../components/Await.svelte';
  import DataTable from '../components/DataTable.svelte';
  import Field from '../components/Field.svelte';
  import Notice from '../components/Notice.svelte';
  import { route } from '../shell/route.svelte';
  import { getTimeViewModel, type TimeResultProps } from './view-model.svelte';

  const SLIDERS = [
    { name: 'alpha', symbol: 'α', step: 0.05 },
    { name: 'theta', symbol: 'θ', step: 0.01 },
    { name: 'k', symbol: 'k', step: 1 },
  ] as const;
  const SCORE_COLUMNS = ['word.inPeriod', 'word.global', 'energy'] as const;

  const {
    result,
    word,
    neighboursPromise,
  }: TimeResultProps & { word: string; neighboursPromise: Promise<EnergyNeighbour[][]> } = $props();
  const viewModel = getTimeViewModel();
  const { session } = viewModel;
  const { energy } = $derived(session.state.settings!);
  const needsRerun = $derived(
    !result.analysisKey && SLIDERS.some(({ name }) => energy[name] !== result.settings.energy[name]),
  );

  function applyEnergySettings(): void {
    void viewModel.rerunStudy(result, { energy }, 'findings');
  }
</script>

<Await promise={neighboursPromise}>
  {#snippet children(neighbours)}
    {const candidates = $derived(selectEnergyCandidates(neighbours, energy))}
    {const distinctWordCount = $derived(new Set(candidates.map((candidate) => candidate.word)).size)}
    <section class="card stack">
      <h3>{t('time.word.energyCandidates')}</h3>
      <div class="sliders">
        {#each SLIDERS as { name, symbol, step } (name)}
          {const { min, max, description } = $derived(TIME_SETTINGS.energy.settings[name])}
          <Field label="{symbol} = {formatNumber(energy[name], name === 'k' ? 0 : 2)}" hint={t(description)}>
            <input
              type="range"
              {min}
              {max}
              {step}
              value={energy[name]}
              oninput={(event) =>
                session.updateSettings({ energy: { ...energy, [name]: event.currentTarget.valueAsNumber } })}
            />
          </Field>
        {/each}
      </div>
      {#if needsRerun}<div><button onclick={applyEnergySettings}>{t('time.word.rerun')}</button></div>{/if}
      {#if distinctWordCount === 1}<Notice>{t('time.word.singleCandidate', { word: candidates[0].word })}</Notice>{/if}
      {#if distinctWordCount === 0}
        <Notice>{t('time.word.noEnergyCandidates')}</Notice>
      {:else}
        <DataTable
          title={t('time.word.energyCandidates')}
          pageSize={10}
          table={{
            columns: [
              { label: t('time.word.candidate') },
              { label: t('time.period') },
              ...SCORE_COLUMNS.map((key) => ({ label: t(`time.${key}`), decimals: 3 })),
            ],
            rows: candidates.map((candidate) => [
              candidate.word,
              result.periods[candidate.period].label,
              candidate.inPeriod,
              candidate.global,
              candidate.energy,
            ]),
          }}
          onselect={(row) => route.navigate(route.getViewUrl('word', { word, with: candidates[row].word }))}
        />
      {/if}
    </section>
  {/snippet}
</Await>

<style>
  .sliders {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 1rem;
  }
</style>
