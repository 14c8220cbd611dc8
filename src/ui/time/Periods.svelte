<script lang="ts">
  import { formatPeriod } from '../../corpus/periods';
  import { formatMessage, t } from '../../i18n';
  import { createPeriodsTable } from '../../studies/time/exports';
  import { MAX_PERIOD_YEARS, TIME_SETTINGS } from '../../studies/time/settings';
  import { listPeriodWarnings } from '../../studies/time/warnings';
  import Await from '../components/Await.svelte';
  import DataTable from '../components/DataTable.svelte';
  import Field from '../components/Field.svelte';
  import IntegerInput from '../components/IntegerInput.svelte';
  import Notice from '../components/Notice.svelte';
  import SettingField from '../components/SettingField.svelte';
  import { getTimeViewModel } from './view-model.svelte';

  const { corpusKey }: { corpusKey: string } = $props();
  const viewModel = getTimeViewModel();
  const { session } = viewModel;
  const { periods, cap } = $derived(session.state.settings!);
  const rangesText = $derived('ranges' in periods ? periods.ranges.map(formatPeriod).join(', ') : '');
  const summariesPromise = $derived(session.api.summarizePeriods(corpusKey, session.state.settings!));

  /** Switches between equal spans and ranges. The initial ranges are the last ones entered, or else the current periods. */
  async function selectPeriodKind(kind: string): Promise<void> {
    const summaries = await summariesPromise.catch(() => []);
    const years = summaries.length > 0 ? summaries[0].to - summaries[0].from + 1 : 10;
    if ('ranges' in periods) viewModel.rangesInput ??= { text: rangesText };
    session.updateSettings({
      periods: kind === 'years' ? { years } : { ranges: summaries.map(({ from, to }) => ({ from, to })) },
    });
    if (kind === 'ranges' && viewModel.rangesInput) viewModel.setRanges(viewModel.rangesInput.text);
  }
</script>

<div class="fields">
  <Field label={t('time.periods.kind')}>
    <select
      value={'years' in periods ? 'years' : 'ranges'}
      onchange={(event) => selectPeriodKind(event.currentTarget.value)}
    >
      <option value="years">{t('time.periods.equal')}</option>
      <option value="ranges">{t('time.periods.explicit')}</option>
    </select>
  </Field>
  {#if 'years' in periods}
    <Field label={t('time.periods.years')}>
      <IntegerInput
        isFullWidth
        value={periods.years}
        min={1}
        max={MAX_PERIOD_YEARS}
        onchange={(years) => session.updateSettings({ periods: { years } })}
      />
    </Field>
  {/if}
</div>
{#if 'ranges' in periods}
  <Field label={t('time.periods.ranges')} hint={t('time.periods.rangesHint')}>
    <input
      value={viewModel.rangesInput?.text ?? rangesText}
      aria-invalid={viewModel.rangesError !== undefined}
      onchange={(event) => viewModel.setRanges(event.currentTarget.value)}
      oninput={({ currentTarget }) => viewModel.rangesError && viewModel.setRanges(currentTarget.value)}
    />
  </Field>
{/if}
{#if viewModel.rangesError}<Notice kind="error">{viewModel.rangesError}</Notice>{:else}
  <Await promise={summariesPromise}>
    {#snippet children(summaries)}
      <DataTable title={t('time.periods.title')} table={createPeriodsTable(summaries)} />
      {#each listPeriodWarnings(summaries) as warning (warning.code)}<Notice kind="warning">
          {formatMessage(warning)}
        </Notice>{/each}
    {/snippet}
  </Await>
{/if}
<details open={cap !== null}>
  <summary>{t('time.periods.capTitle')}</summary>
  <SettingField
    setting={TIME_SETTINGS.cap}
    value={cap}
    placeholder={t('time.periods.noCap')}
    onchange={(cap) => session.updateSettings({ cap })}
  />
</details>
