<script lang="ts">
  import { formatMessage, t } from '../../i18n';
  import { describeEstimate, describeMemoryShortage } from '../../studies/time/warnings';
  import Notice from '../components/Notice.svelte';
  import { getTimeViewModel } from './view-model.svelte';

  const { session } = getTimeViewModel();
  const settings = $derived(session.state.settings!);
  // `Periods` shows the error if the periods are invalid.
  const estimatePromise = $derived(session.api.estimateRun(session.state.corpusKey!, settings).catch(() => null));
</script>

{#await estimatePromise}
  <p class="muted">{t('time.estimate.pending')}</p>
{:then estimate}
  {#if estimate}
    {const { alternative } = $derived(estimate)}
    {const shortage = $derived(describeMemoryShortage(estimate))}
    <p>{formatMessage(describeEstimate(estimate, settings))}</p>
    {#if shortage}
      <Notice kind="warning">
        {formatMessage(shortage)}
        {#if alternative}
          <button onclick={() => session.updateSettings({ minCount: alternative.minCount, dim: alternative.dim })}>
            {t('time.estimate.useAlternative')}
          </button>
        {/if}
      </Notice>
    {/if}
  {/if}
{/await}
