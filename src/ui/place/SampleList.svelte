<script lang="ts">
  import { onDestroy } from 'svelte';
  import { formatNumber, formatScriptName, t } from '../../i18n';
  import { insertSample, renameSample, type Sample } from '../../studies/place/state';
  import Notice from '../components/Notice.svelte';
  import PlainTable from '../components/PlainTable.svelte';
  import { ignoreRepeatClicks } from './ignore-repeat-clicks';
  import { getPlaceViewModel } from './view-model.svelte';

  const viewModel = getPlaceViewModel();
  const { session } = viewModel;
  const samples = $derived(session.state.samples);
  /** Oldest first. Their texts stay in the store for as long as the removals can be undone. */
  let removals = $state.raw<{ sample: Sample; index: number }[]>([]);
  /** Not reactive, because state that is read on destruction has its value from before the last update. */
  const removedSamples: Sample[] = [];
  onDestroy(() => void viewModel.deleteUnusedTexts(removedSamples));

  function removeSample(index: number): void {
    removedSamples.push(samples[index]);
    removals = [...removals, { sample: samples[index], index }];
    void session.update({ samples: samples.toSpliced(index, 1) });
  }

  function restoreSample(): void {
    const { sample, index } = removals.at(-1)!;
    removals = removals.slice(0, -1);
    removedSamples.pop();
    void session.update({ samples: insertSample(samples, index, sample) });
  }

  function applyName(index: number, input: HTMLInputElement): void {
    const renamed = renameSample(session.state, index, input.value);
    input.value = renamed.samples[index].name;
    void session.update(renamed);
  }
</script>

<section class="card stack">
  <h3>{t('place.texts.title')}</h3>
  {#if removals.length > 0}
    <Notice>
      {t('place.texts.removed', { name: removals.at(-1)!.sample.name })}
      <button class="link" onclick={ignoreRepeatClicks(restoreSample)}>{t('place.texts.undo')}</button>
    </Notice>
  {/if}
  <PlainTable
    title={t('place.texts.title')}
    columns={[
      { label: t('place.variety') },
      { label: t('place.texts.words'), numeric: true },
      { label: t('place.texts.letters'), numeric: true },
      { label: t('place.texts.script') },
      { label: '' },
    ]}
  >
    <tbody>
      {#each samples as { name, words, letters, scripts }, index (index)}
        <tr>
          <td>
            <input
              aria-label={t('place.texts.name', { number: index + 1 })}
              dir="auto"
              value={name}
              onchange={(event) => applyName(index, event.currentTarget)}
            />
          </td>
          <td class="numeric">{formatNumber(words)}</td>
          <td class="numeric">{formatNumber(letters)}</td>
          <td>{scripts.length > 0 ? formatScriptName(scripts[0].script) : '–'}</td>
          <td class="numeric">
            <button
              class="ghost"
              aria-label={t('place.texts.removeNamed', { name })}
              onclick={ignoreRepeatClicks(() => removeSample(index))}
            >
              {t('place.texts.remove')}
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </PlainTable>
</section>
