<script lang="ts">
  import { t } from '../../i18n';
  import { createPlaceState } from '../../studies/place/state';
  import DropZone from '../components/DropZone.svelte';
  import { Task } from '../components/task.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { getTurkicExampleVarieties } from '../examples/turkic-varieties';
  import { openNewStudy } from '../shell/new-study';
  import { route } from '../shell/route.svelte';
  import StudyStart from '../shell/StudyStart.svelte';
  import DeclarationPicker from './DeclarationPicker.svelte';
  import { loadDeclarationSources } from './declarations';
  import type { PlaceViewModel, SourceLoader } from './view-model.svelte';

  const task = new Task();
  const isPickerOpen = $derived(route.query.has('pick'));

  function startStudy(name: string, view: string, loadSources: SourceLoader): void {
    const addSamples = (viewModel: PlaceViewModel): Promise<void> => viewModel.addSamples(loadSources);
    void task.run(() => openNewStudy({ kind: 'place', name, state: createPlaceState() }, view, addSamples));
  }

  function createStudyName(names: string[]): string {
    return names.length > 4 ? `${names.slice(0, 3).join(', ')} +${names.length - 3}` : names.join(', ');
  }
</script>

<StudyStart kind="place">
  <TaskStatus {task} />
  {#if isPickerOpen}
    <DeclarationPicker
      minCount={2}
      formatSubmitLabel={(count) => t('place.picker.compare', { count })}
      onsubmit={(selected) =>
        startStudy(createStudyName(selected.map(({ name }) => name)), 'distances', () =>
          loadDeclarationSources(selected),
        )}
    />
  {:else}
    <DropZone
      label={t('place.start.drop')}
      hint={t('place.start.dropHint')}
      allowsDirectories
      onfiles={(files) => startStudy(t('place.start.untitled'), 'texts', () => files)}
    />
    <div class="columns">
      <section class="card stack">
        <h2>{t('place.start.exampleTitle')}</h2>
        <p class="muted">{t('place.start.exampleHint')}</p>
        <div>
          <button
            class="primary"
            onclick={() =>
              startStudy(t('place.start.exampleName'), 'distances', () =>
                loadDeclarationSources(getTurkicExampleVarieties()),
              )}
          >
            {t('place.start.example')}
          </button>
        </div>
      </section>
      <section class="card stack">
        <h2>{t('place.start.exploreTitle')}</h2>
        <p class="muted">{t('place.start.exploreHint')}</p>
        <div class="row"><a class="button" href="#/place?pick">{t('place.start.explore')}</a></div>
      </section>
    </div>
  {/if}
</StudyStart>
