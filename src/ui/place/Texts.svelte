<script lang="ts">
  import { formatMessage, t } from '../../i18n';
  import DropZone from '../components/DropZone.svelte';
  import ImportReview from '../import/ImportReview.svelte';
  import { route } from '../shell/route.svelte';
  import DeclarationPicker from './DeclarationPicker.svelte';
  import { loadDeclarationSources } from './declarations';
  import DiagnosticList from './DiagnosticList.svelte';
  import SampleList from './SampleList.svelte';
  import SettingsForm from './SettingsForm.svelte';
  import { getPlaceViewModel } from './view-model.svelte';

  const viewModel = getPlaceViewModel();
  const importErrors = $derived(viewModel.rejections.map((message) => ({ isBlocking: true, message })));
</script>

{#if route.query.has('pick')}
  <DeclarationPicker
    minCount={1}
    formatSubmitLabel={(count) => t('place.picker.add', { count })}
    onsubmit={(selected) => {
      route.navigate(route.getViewUrl('texts'));
      void viewModel.addSamples(() => loadDeclarationSources(selected));
    }}
  />
{:else}
  <DiagnosticList diagnostics={[...importErrors, ...viewModel.diagnostics]} />
  <div class="texts">
    <SampleList />
    <div class="stack">
      <SettingsForm />
      <DropZone
        label={t('place.texts.drop')}
        allowsDirectories
        onfiles={(files) => viewModel.addSamples(() => files)}
      />
      <a href={route.getViewUrl('texts', { pick: '' })}>{t('place.texts.declarations')}</a>
    </div>
  </div>
  {#if viewModel.lastImport}
    <section class="card">
      <ImportReview
        request={viewModel.lastImport.request}
        error={viewModel.rejections.map(formatMessage)[0]}
        onimport={(request) => viewModel.repeatImport(request)}
      />
    </section>
  {/if}
{/if}

<style>
  .texts {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 24rem;
    align-items: start;
    gap: 1rem;
  }
  @media (max-width: 62rem) {
    .texts {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
