<script lang="ts">
  import type { DisplayText } from '../../../core/message';
  import { formatMessage, t } from '../../../i18n';
  import Await from '../../components/Await.svelte';
  import DropZone from '../../components/DropZone.svelte';
  import Notice from '../../components/Notice.svelte';
  import { Task } from '../../components/task.svelte';
  import TaskStatus from '../../components/TaskStatus.svelte';
  import { findActiveEntry, getMeaningViewModel } from '../view-model.svelte';
  import Agreement from './Agreement.svelte';
  import Participants from './Participants.svelte';
  import RatedSet from './RatedSet.svelte';

  const viewModel = getMeaningViewModel();
  const { session } = viewModel;
  const task = new Task();
  const questionnaires = $derived(session.state.questionnaires);
  const entry = $derived(findActiveEntry(questionnaires, session.state.activeQuestionnaire));
  const removed = $derived(session.state.removed);
  const namesakes = $derived(session.state.namesakes);
  /** The files that the last import rejected. Each import assigns a new array, which reruns the analysis. */
  let warnings = $state.raw<DisplayText[]>([]);
  const analysisPromise = $derived(warnings && entry && session.api.analyzeAnswers(entry.key, { removed, namesakes }));

  function importAnswers(files: File[]): void {
    void task.run(async () => {
      const imported = await session.api.importAnswers(files, entry);
      if (!entry && imported.entry) await viewModel.addEntry('questionnaires', imported.entry);
      warnings = imported.warnings;
    });
  }
</script>

{#if questionnaires.length > 1}
  <label class="row">
    {t('meaning.views.questionnaire')}
    <select value={entry?.key} onchange={(event) => session.update({ activeQuestionnaire: event.currentTarget.value })}>
      {#each questionnaires as { key, name } (key)}<option value={key}>{name}</option>{/each}
    </select>
  </label>
{/if}
<DropZone
  label={t('meaning.analyse.drop')}
  hint={entry ? t('meaning.analyse.dropHint', { title: entry.name }) : t('meaning.analyse.dropAnyHint')}
  allowsDirectories
  onfiles={importAnswers}
/>
<TaskStatus {task} />
{#if warnings.length > 0}
  <Notice kind="warning">
    {#each warnings as warning, index (index)}<p>{formatMessage(warning)}</p>{/each}
  </Notice>
{/if}

{#if entry && analysisPromise}
  <Await promise={analysisPromise}>
    {#snippet children(analysis)}
      {#if analysis.participants.length > 0}
        {#if analysis.includedIndices.length < 2}
          <Notice>{t('meaning.analyse.tooFewParticipants')}</Notice>
        {:else}
          <Agreement {analysis} />
        {/if}
        <Participants {analysis} />
        {#if analysis.includedIndices.length > 0}<RatedSet {analysis} name={entry.name} />{/if}
      {/if}
    {/snippet}
  </Await>
{/if}
