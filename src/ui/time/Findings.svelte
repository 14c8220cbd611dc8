<script lang="ts">
  import { createSwitchesFigure } from '../../charts/time/switches';
  import { formatMessage, formatNumber, t } from '../../i18n';
  import { FINDING_KINDS } from '../../lexical-change/finding';
  import { createReviewTable } from '../../studies/time/exports';
  import { getPeriodLabels } from '../../studies/time/result/result';
  import { listResultWarnings } from '../../studies/time/warnings';
  import Chart from '../components/Chart.svelte';
  import DataTable from '../components/DataTable.svelte';
  import MasterDetail from '../components/MasterDetail.svelte';
  import Notice from '../components/Notice.svelte';
  import { route } from '../shell/route.svelte';
  import PairDetail from './PairDetail.svelte';
  import { getTimeViewModel, type TimeResultProps } from './view-model.svelte';

  const { result }: TimeResultProps = $props();
  const { session } = getTimeViewModel();
  const labels = $derived(getPeriodLabels(result.periods));
  const groups = $derived(
    FINDING_KINDS.map((kind) => ({ kind, findings: result.findings.filter((finding) => finding.kind === kind) })),
  );
  const kind = $derived(FINDING_KINDS.find((kind) => kind === route.query.get('kind')) ?? 'replacement');
  const period = $derived(route.query.get('period'));
  const findingsOfKind = $derived(groups.find((group) => group.kind === kind)!.findings);
  const listedFindings = $derived(
    period ? findingsOfKind.filter(({ switches }) => switches.includes(Number(period))) : findingsOfKind,
  );
  const selected = $derived(
    Math.max(
      0,
      listedFindings.findIndex(
        (finding) => finding.old === route.query.get('old') && finding.new === route.query.get('new'),
      ),
    ),
  );

  function selectRow(row: number): void {
    route.navigate(
      route.getViewUrl('findings', {
        kind,
        ...(period && { period }),
        old: listedFindings[row].old,
        new: listedFindings[row].new,
      }),
    );
  }
</script>

{#each listResultWarnings(result) as warning (warning.code)}<Notice kind="warning">
    {formatMessage(warning)}
  </Notice>{/each}
<MasterDetail selectedKey={route.query.has('old') ? route.query.toString() : null}>
  {#snippet list()}
    <section class="card stack">
      <div class="row">
        <select
          aria-label={t('time.findings.kind')}
          value={kind}
          onchange={(event) => route.navigate(route.getViewUrl('findings', { kind: event.currentTarget.value }))}
        >
          {#each groups.filter((group) => group.kind === kind || group.kind === 'replacement' || group.findings.length > 0) as group (group.kind)}
            <option value={group.kind}>{t(`time.kinds.${group.kind}`)} ({formatNumber(group.findings.length)})</option>
          {/each}
        </select>
        {#if period}<a class="small" href={route.getViewUrl('findings', { kind })}>
            {t('time.findings.allPeriods', { label: labels[Number(period)] })}
          </a>{/if}
      </div>
      <p class="muted small">
        {t(result.analysisKey ? `time.kindHints.${kind}` : 'time.findings.energyHint')}
        {#if result.control && kind === 'replacement'}{t('time.findings.control', {
            byChance: result.control.byChance,
          })}{/if}
      </p>
      {#if listedFindings.length > 0}
        <DataTable
          title={t(`time.kinds.${kind}`)}
          table={createReviewTable(result, listedFindings, session.state.marks)}
          {selected}
          onselect={selectRow}
        />
      {:else}
        <Notice>{t('time.findings.none')}</Notice>
      {/if}
    </section>
  {/snippet}
  {#snippet detail()}
    {#if listedFindings.length > 0}<PairDetail
        {result}
        pair={listedFindings[selected]}
        finding={listedFindings[selected]}
      />{/if}
  {/snippet}
  {#snippet footer()}
    {#if findingsOfKind.length > 0}
      <Chart
        figure={createSwitchesFigure(labels, findingsOfKind)}
        caption={t('time.findings.switchesHint')}
        height={200}
        oninit={(chart) =>
          chart.on('click', ({ dataIndex }) =>
            route.navigate(route.getViewUrl('findings', { kind, period: `${dataIndex}` })),
          )}
      />
    {/if}
  {/snippet}
</MasterDetail>
