<script lang="ts">
  import { pairWithGeography, pairWithReference } from '../../dialectometry/paired-distances';
  import { t } from '../../i18n';
  import { MIN_MANTEL_VARIETY_COUNT } from '../../language-distance/square-matrix';
  import { createMatrixTable } from '../../studies/place/exports';
  import DataTable from '../components/DataTable.svelte';
  import DropZone from '../components/DropZone.svelte';
  import Notice from '../components/Notice.svelte';
  import { Task } from '../components/task.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { route } from '../shell/route.svelte';
  import MantelCard from './MantelCard.svelte';
  import { getPlaceViewModel, type PlaceResultProps } from './view-model.svelte';

  const { comparison }: PlaceResultProps = $props();
  const { session } = getPlaceViewModel();
  const geography = $derived(pairWithGeography(session.state, comparison.distance));
  const reference = $derived(pairWithReference(session.state, comparison.distance));
  const task = new Task();

  async function importReference([file]: File[]): Promise<void> {
    const matrix = await task.run(() => session.api.readReferenceMatrix(file, session.state.samples));
    if (matrix) await session.update({ reference: matrix });
  }
</script>

{#snippet omission(key: 'missingCoordinates' | 'missingRow', names: string[])}
  {#if names.length > 0}
    <Notice kind="warning">{t(`place.correlation.${key}`, { names })}</Notice>
  {/if}
{/snippet}

<div class="columns">
  <div class="stack">
    {#if geography.names.length >= MIN_MANTEL_VARIETY_COUNT}
      <MantelCard paired={geography} column={{ label: t('place.correlation.kilometres'), decimals: 0 }} />
    {:else}
      <Notice>
        {t('place.correlation.needsCoordinates')} <a href={route.getViewUrl('map')}>{t('place.correlation.toMap')}</a>
      </Notice>
    {/if}
    {@render omission('missingCoordinates', geography.omittedNames)}
  </div>
  <div class="stack">
    {#if reference && reference.names.length >= MIN_MANTEL_VARIETY_COUNT}
      {const file = $derived(session.state.reference?.file ?? '')}
      <MantelCard paired={reference} column={{ label: file, decimals: 3 }} />
      {@render omission('missingRow', reference.omittedNames)}
      <div>
        <button class="ghost" onclick={() => session.update({ reference: undefined })}>
          {t('place.correlation.removeReference', { file })}
        </button>
      </div>
    {:else}
      <DropZone label={t('place.correlation.drop')} hint={t('place.correlation.dropHint')} onfiles={importReference} />
      <TaskStatus {task} />
    {/if}
  </div>
</div>
{#if geography.names.length > 1}
  <section class="card stack">
    <h3>{t('place.correlation.kilometreTable')}</h3>
    <DataTable
      title={t('place.correlation.kilometreTable')}
      table={createMatrixTable(geography.names, geography.other, 0)}
      pageSize={20}
    />
  </section>
{/if}
