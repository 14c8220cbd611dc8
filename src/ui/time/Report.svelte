<script lang="ts">
  import { formatMessage, t } from '../../i18n';
  import { formatTimeMethods } from '../../i18n/reports/time';
  import { formatCsv } from '../../i18n/tables';
  import { createExportTable } from '../../studies/time/exports';
  import { describeOutdatedResult } from '../../studies/time/warnings';
  import { downloadFile } from '../components/download';
  import { getTimeViewModel, type TimeResultProps } from './view-model.svelte';

  const { result }: TimeResultProps = $props();
  const { session } = getTimeViewModel();
  const outdatedReason = $derived(describeOutdatedResult(session.state, result));
  const methods = $derived(formatTimeMethods(result));
  const methodsFile = $derived(outdatedReason ? `${formatMessage(outdatedReason)}\n\n${methods}` : methods);
</script>

<section class="card stack">
  <h2>{t('time.views.findings')}</h2>
  <p class="muted">{t('time.report.findingsHint')}</p>
  <div>
    <button
      class="primary"
      onclick={() =>
        downloadFile(
          `${session.name}.csv`,
          formatCsv(createExportTable(result, session.state.marks, outdatedReason)),
          'text/csv',
        )}
    >
      {t('time.report.saveFindings')}
    </button>
  </div>
</section>
<section class="card stack">
  <h2>{t('time.report.methods')}</h2>
  <p class="methods">{methods}</p>
  <div>
    <button onclick={() => downloadFile(`${session.name} methods.txt`, methodsFile, 'text/plain')}>
      {t('time.report.saveMethods')}
    </button>
  </div>
</section>

<style>
  .methods {
    max-width: 52rem;
    font: 1.05rem/1.55 var(--serif);
    white-space: pre-line;
  }
</style>
