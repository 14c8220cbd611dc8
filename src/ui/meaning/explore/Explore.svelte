<script lang="ts">
  import { t } from '../../../i18n';
  import Field from '../../components/Field.svelte';
  import Notice from '../../components/Notice.svelte';
  import { route } from '../../shell/route.svelte';
  import Models from '../evaluate/Models.svelte';
  import { getMeaningViewModel } from '../view-model.svelte';
  import NearestNeighbours from './NearestNeighbours.svelte';

  /** The URL parameters of "`from` is to `to` as `like` is to what?". */
  const ANALOGY_PARAMS = ['from', 'to', 'like'] as const;

  const viewModel = getMeaningViewModel();
  const models = $derived(viewModel.selectedModels);
  const word = $derived(route.query.get('word') ?? '');
  const analogy = $derived(ANALOGY_PARAMS.map((name) => route.query.get(name) ?? ''));
  const [from, to, like] = $derived(analogy);
  const query = $derived(
    word ? { plus: [word], minus: [] } : from && to && like ? { plus: [to, like], minus: [from] } : undefined,
  );

  function submitQuery(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const inputs = [...event.currentTarget.querySelectorAll('input')];
    route.navigate(
      route.getViewUrl('explore', Object.fromEntries(inputs.map(({ name, value }) => [name, value.trim()]))),
    );
  }
</script>

{#if models.length === 0}
  <Notice>{t('meaning.explore.noModel')}</Notice>
  <Models />
{:else}
  <div class="columns">
    <form class="card stack" onsubmit={submitQuery}>
      <h2>{t('meaning.explore.neighbours')}</h2>
      <p class="muted small">{t('meaning.explore.neighboursHint')}</p>
      <div class="inputs">
        <Field label={t('meaning.columns.word')}>
          <input name="word" value={word} dir="auto" autocapitalize="off" required />
        </Field>
        <button class="primary">{t('meaning.explore.find')}</button>
      </div>
    </form>
    <form class="card stack" onsubmit={submitQuery}>
      <h2>{t('meaning.explore.analogy')}</h2>
      <p class="muted small">{t('meaning.explore.analogyHint')}</p>
      <div class="inputs">
        {#each ANALOGY_PARAMS as name, index (name)}
          <Field label={t(`meaning.explore.${name}`)}>
            <input {name} value={analogy[index]} dir="auto" autocapitalize="off" required />
          </Field>
        {/each}
        <button class="primary">{t('meaning.explore.solve')}</button>
      </div>
    </form>
  </div>
  {#if query}
    <h2>
      <bdi>
        {word ? t('meaning.explore.neighboursOf', { word }) : t('meaning.explore.analogyQuery', { from, to, like })}
      </bdi>
    </h2>
    <div class="columns results">
      {#each models as model (model.key)}<NearestNeighbours {model} {...query} />{/each}
    </div>
  {/if}
{/if}

<style>
  .results {
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
  }
  form {
    gap: 0.5rem;
  }
  .inputs {
    display: flex;
    align-items: end;
    gap: 0.5rem;
  }
  .inputs > :global(div) {
    flex: 1;
  }
</style>
