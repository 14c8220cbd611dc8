<!-- The progress and outcome of work in studies that are not on screen. -->
<script lang="ts">
  import { t } from '../../i18n';
  import Notice from '../components/Notice.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { activeStudies, endedTasks } from './active-studies.svelte';
</script>

{#each activeStudies as [id, active] (id)}
  {const { study, visible } = $derived(active)}
  {#if !visible && study?.runningTask}
    <TaskStatus task={study.runningTask} oncancel={() => active.close()}>
      <a href="#/{study.kind}/{id}">{t('shell.background.running', { name: study.name })}</a>
    </TaskStatus>
  {/if}
{/each}
{#each endedTasks as [id, { kind, name, error }] (id)}
  <Notice kind={error ? 'error' : 'info'}>
    <div class="row spread">
      <p>
        <a href="#/{kind}/{id}">{t(error ? 'shell.background.failed' : 'shell.background.finished', { name })}</a>
        {error}
      </p>
      <button class="ghost" onclick={() => endedTasks.delete(id)}>{t('shell.background.dismiss')}</button>
    </div>
  </Notice>
{/each}
