<script lang="ts">
  import { t } from '../../i18n';
  import { getBaseName } from '../../io/input-file';
  import { TIME_PRESETS } from '../../studies/time/settings';
  import { createTimeState } from '../../studies/time/state';
  import DropZone from '../components/DropZone.svelte';
  import { Task } from '../components/task.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { openNewStudy, type InitialAction } from '../shell/new-study';
  import StudyStart from '../shell/StudyStart.svelte';
  import { fetchStateOfTheUnion } from './datasets';
  import type { TimeViewModel } from './view-model.svelte';

  const task = new Task();

  function startStudy(name: string, initialAction: InitialAction<TimeViewModel>): Promise<void> {
    return openNewStudy({ kind: 'time', name, state: createTimeState() }, 'corpus', initialAction);
  }

  function importFiles(files: File[]): void {
    const [name] = getBaseName(files[0]).split('.');
    void task.run(() => startStudy(name, (viewModel) => viewModel.importFiles(files)));
  }

  async function runExample(): Promise<void> {
    const file = await fetchStateOfTheUnion();
    await startStudy(t('time.start.exampleName'), async (viewModel) => {
      if (!(await viewModel.importFiles([file]))) return;
      // This preset is deterministic, so every student in a class gets the same result.
      void viewModel.session.updateSettings(TIME_PRESETS.classroom);
      await viewModel.runStudy();
    });
  }
</script>

<StudyStart kind="time">
  <TaskStatus {task} />
  <div class="columns">
    <DropZone label={t('time.start.drop')} hint={t('time.start.dropHint')} allowsDirectories onfiles={importFiles} />
    <section class="card stack">
      <h2>{t('time.start.exampleName')}</h2>
      <p class="muted">{t('time.start.exampleHint')}</p>
      <div>
        <button class="primary" disabled={task.running} onclick={() => task.run(runExample)}>
          {t('time.start.example')}
        </button>
      </div>
    </section>
  </div>
</StudyStart>

<style>
  .columns {
    align-items: stretch;
  }
</style>
