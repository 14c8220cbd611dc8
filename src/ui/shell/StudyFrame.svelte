<!-- Shows a stored study in one tab at a time. Losing its lock closes its views and cancels its tasks. -->
<script lang="ts" generics="State, Api">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n';
  import Notice from '../components/Notice.svelte';
  import { showStudy, type ActiveStudy } from './active-studies.svelte';
  import StoredStudy from './StoredStudy.svelte';
  import type { StudySession } from './study-session.svelte';

  const { id, children }: { id: string; children: Snippet<[StudySession<State, Api>]> } = $props();
  const studyId = $derived(id);
  let active = $state.raw<ActiveStudy>();

  $effect(() => {
    const current = (active = showStudy(studyId));
    return () => (current.visible = false);
  });
</script>

{#if active?.opening}
  {#key active.opening}
    <StoredStudy opening={active.opening as Promise<StudySession<State, Api> | undefined>} views={children} />
  {/key}
{:else if active?.lease.status === 'elsewhere'}
  <Notice>
    <div class="row spread">
      {t('shell.elsewhere')}
      <button class="primary" onclick={() => active!.lease.takeOver()}>{t('shell.useHere')}</button>
    </div>
  </Notice>
{/if}
