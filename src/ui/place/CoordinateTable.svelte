<script lang="ts">
  import { t } from '../../i18n';
  import DropZone from '../components/DropZone.svelte';
  import Notice from '../components/Notice.svelte';
  import PlainTable from '../components/PlainTable.svelte';
  import { Task } from '../components/task.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { getPlaceViewModel } from './view-model.svelte';

  interface Props {
    /** Called when the user asks to set the coordinates of `variety` by a click on the map. */
    onpick: (variety: number) => void;
    /** Called after a table of coordinates has been read. */
    onimport: () => void;
  }

  const { onpick, onimport }: Props = $props();
  const viewModel = getPlaceViewModel();
  const { session } = viewModel;
  const AXES = [
    ['latitude', 90],
    ['longitude', 180],
  ] as const;
  const task = new Task();
  let report = $state<string>();

  /** Applies the inputs of `row` if both are filled in, and removes the coordinates if both are empty. */
  function updateCoordinates(variety: number, row: HTMLElement): void {
    const inputs = [...row.querySelectorAll('input')];
    if (!inputs.every((input) => input.reportValidity())) return;
    const [latitude, longitude] = inputs.map((input) => input.valueAsNumber);
    if (Number.isNaN(latitude) !== Number.isNaN(longitude)) return;
    void viewModel.updateSample(variety, { place: Number.isNaN(latitude) ? undefined : { latitude, longitude } });
  }

  async function importCoordinates([file]: File[]): Promise<void> {
    report = undefined;
    const imported = await task.run(() => session.api.importCoordinates(file, session.state.samples));
    if (!imported) return;
    const { samples, unmatchedNames: names } = imported;
    await session.update({ samples });
    report = t('place.map.imported', { file: file.name, count: samples.length - names.length });
    if (names.length > 0) report += ` ${t('place.map.unmatched', { file: file.name, names })}`;
    onimport();
  }
</script>

<div class="columns">
  <section class="card stack">
    <h3>{t('place.map.coordinates')}</h3>
    <p class="muted small">{t('place.map.coordinatesHint')}</p>
    <PlainTable
      title={t('place.map.coordinates')}
      columns={[
        { label: t('place.variety') },
        ...AXES.map(([axis]) => ({ label: t(`place.map.${axis}`) })),
        { label: '' },
      ]}
    >
      <tbody>
        {#each session.state.samples as { name, place }, variety (name)}
          <tr onchange={(event) => updateCoordinates(variety, event.currentTarget)}>
            <td><bdi>{name}</bdi></td>
            {#each AXES as [axis, limit] (axis)}
              <td>
                <input
                  type="number"
                  step="any"
                  min={-limit}
                  max={limit}
                  aria-label={t('place.map.coordinateOf', { axis: t(`place.map.${axis}`), name })}
                  value={place?.[axis]}
                />
              </td>
            {/each}
            <td class="numeric">
              <button class="ghost" aria-label="{t('place.map.pick')}: {name}" onclick={() => onpick(variety)}>
                {t('place.map.pick')}
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </PlainTable>
  </section>
  <div class="stack">
    <DropZone label={t('place.map.drop')} hint={t('place.map.dropHint')} onfiles={importCoordinates} />
    <TaskStatus {task} />
    {#if report}<Notice>{report}</Notice>{/if}
  </div>
</div>

<style>
  button {
    white-space: nowrap;
  }
  input {
    width: 6rem;
  }
</style>
