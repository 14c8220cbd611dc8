<script lang="ts">
  import { t } from '../../i18n';
  import { hasEditConflict } from '../../language-distance/transcription/edits';
  import { addEdits, getEdits, replaceEdits, type Sample } from '../../studies/place/state';
  import Await from '../components/Await.svelte';
  import Field from '../components/Field.svelte';
  import Notice from '../components/Notice.svelte';
  import { Task } from '../components/task.svelte';
  import { route } from '../shell/route.svelte';
  import { ignoreRepeatClicks } from './ignore-repeat-clicks';
  import LetterGrid from './LetterGrid.svelte';
  import VarietySelect from './VarietySelect.svelte';
  import { getPlaceViewModel } from './view-model.svelte';

  const viewModel = getPlaceViewModel();
  const { session } = viewModel;
  const variety = $derived(viewModel.parseVarietyIndex(route.query.get('of')) ?? 0);
  const sample = $derived(session.state.samples[variety]);
  const alphabet = $derived(session.state.settings.alphabet);
  const edits = $derived(getEdits(sample, alphabet));
  const addGraphemeTask = new Task();
  let newLetters = $state('');
  let newTranscription = $state('');
  /** The last copy or reset, with the samples as they were before it. Any later edit clears it. */
  let bulkChange = $state.raw<{ kind: 'copy' | 'reset'; variety: number; previousSamples: Sample[] }>();
  const conflictingNames = $derived(
    session.state.samples.filter((other) => hasEditConflict(getEdits(other, alphabet), edits)).map(({ name }) => name),
  );

  function setTranscription(index: number, key: string, transcription: string): void {
    bulkChange = undefined;
    void viewModel.updateSample(index, addEdits(session.state.samples[index], alphabet, [[key, transcription]]));
  }

  async function addGrapheme(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [index, transcription] = [variety, newTranscription.trim().normalize()];
    const key = await addGraphemeTask.run(() => session.api.resolveGraphemeKey(sample, alphabet, newLetters.trim()));
    if (key === undefined) return;
    setTranscription(index, key, transcription);
    [newLetters, newTranscription] = ['', ''];
  }

  function applyBulkChange(kind: 'copy' | 'reset', samples: Sample[]): void {
    // A repeated copy or a replacement extends the previous copy, so that one undo reverts them all.
    if (bulkChange?.kind !== kind || bulkChange.variety !== variety) {
      bulkChange = { kind, variety, previousSamples: session.state.samples };
    }
    void session.update({ samples });
  }

  function resetEdits(): void {
    applyBulkChange('reset', session.state.samples.with(variety, replaceEdits(sample, alphabet, [])));
  }

  function copyEdits(onConflict: 'keep' | 'replace'): void {
    applyBulkChange(
      'copy',
      session.state.samples.map((other) => addEdits(other, alphabet, edits, onConflict)),
    );
  }

  function restorePreviousSamples(): void {
    void session.update({ samples: bulkChange!.previousSamples });
    bulkChange = undefined;
  }
</script>

<div class="row align-end">
  <VarietySelect
    label={t('place.variety')}
    names={viewModel.names}
    value={variety}
    onchange={(index) => route.navigate(route.getViewUrl('letters', { of: String(index) }))}
  />
  {#if edits.length > 0}
    <button onclick={ignoreRepeatClicks(resetEdits)}>{t('place.letters.reset')}</button>
    <button onclick={ignoreRepeatClicks(() => copyEdits('keep'))}>{t('place.letters.copy')}</button>
  {/if}
</div>
{#if bulkChange?.variety === variety}
  <Notice>
    {#if bulkChange.kind === 'reset'}
      {t('place.letters.wasReset', { name: sample.name })}
    {:else if conflictingNames.length > 0}
      {t('place.letters.conflicts', { names: conflictingNames })}
      <button class="link" onclick={ignoreRepeatClicks(() => copyEdits('replace'))}>
        {t('place.letters.replace')}
      </button> ·
    {:else}
      {t('place.letters.copied')}
    {/if}
    <button class="link" onclick={ignoreRepeatClicks(restorePreviousSamples)}>
      {t(bulkChange.kind === 'reset' ? 'place.letters.restore' : 'place.texts.undo')}
    </button>
  </Notice>
{/if}
<p class="muted">{t('place.letters.intro')} {alphabet === 'sounds' ? t('place.letters.introSounds') : ''}</p>
{#key variety}
  <Await promise={session.api.getGraphemeInventory(sample, alphabet)}>
    {#snippet children({ conventions, entries })}
      {#if conventions.length > 0}
        <Notice>
          {t('place.letters.conventionsFound', {
            conventions: conventions.map((convention) => t(`place.letters.conventions.${convention}`)).join('; '),
          })}
        </Notice>
      {/if}
      <LetterGrid
        name={sample.name}
        {entries}
        {edits}
        onedit={(key, transcription) => setTranscription(variety, key, transcription)}
      />
    {/snippet}
  </Await>
{/key}
<form class="row align-end" onsubmit={addGrapheme}>
  <Field label={t('place.letters.newLetters')}>
    <input required pattern="\s*\S+\s*" dir="auto" bind:value={newLetters} />
  </Field>
  <Field label={t('place.letters.newTranscription')}><input dir="auto" bind:value={newTranscription} /></Field>
  <button>{t('place.letters.add')}</button>
</form>
{#if addGraphemeTask.error}<Notice kind="error">{addGraphemeTask.error}</Notice>{/if}

<style>
  .align-end {
    align-items: end;
  }
</style>
