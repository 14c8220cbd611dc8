<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { TaskOptions } from '../../core/task';
  import { t } from '../../i18n';
  import { formatCheckReport } from '../../i18n/reports/gpu-check';
  import { WorkerClient } from '../../platform/browser/worker-client';
  import type { CheckResult } from '../../studies/shared/check/check';
  import DataTable from '../components/DataTable.svelte';
  import Notice from '../components/Notice.svelte';
  import { Task } from '../components/task.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';

  const worker = new WorkerClient<{ check(taskOptions: TaskOptions): CheckResult }>('check');
  const task = new Task();
  let result = $state.raw<CheckResult>();
  onDestroy(() => worker.terminate());

  async function runCheck(): Promise<void> {
    result = undefined;
    result = await task.run((taskOptions) => worker.api.check(taskOptions));
    // Terminating releases the GPU device, including the buffers of a kernel that timed out.
    worker.terminate();
  }
</script>

<h1>{t('gpu.check.title')}</h1>
<p class="muted">{t('gpu.check.intro')}</p>
<div class="row">
  <button class="primary" disabled={task.running} onclick={runCheck}>{t('gpu.check.button')}</button>
</div>
<TaskStatus {task} oncancel={() => worker.terminate()} />

<div aria-live="polite">
  {#if result}
    {const { adapter, conclusion, table, notes } = $derived(formatCheckReport(result))}
    <section class="card stack">
      <h2>{conclusion}</h2>
      <Notice kind={result.adapter.kind === 'hardware' ? 'info' : 'warning'}>{adapter}</Notice>
      <DataTable title={t('gpu.check.title')} {table} />
      {#each notes as note (note)}<p class="muted small">{note}</p>{/each}
    </section>
  {/if}
</div>
