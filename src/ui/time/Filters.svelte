<script lang="ts">
  import { foldCaseAndAccents } from '../../core/names';
  import { t } from '../../i18n';
  import Field from '../components/Field.svelte';
  import { getTimeViewModel } from './view-model.svelte';

  const MAX_LISTED_VALUES = 200;
  const { columns }: { columns: { name: string; values: string[] }[] } = $props();
  const { session } = getTimeViewModel();
  const { filters } = $derived(session.state.settings!);
  let columnIndex = $state(0);
  let search = $state('');
  const column = $derived(columns[columnIndex] ?? columns[0]);
  const selectedValues = $derived(filters.find((filter) => filter.column === column.name)?.values ?? []);
  const query = $derived(foldCaseAndAccents(search));
  const matchingValues = $derived(column.values.filter((value) => value && foldCaseAndAccents(value).includes(query)));

  function setFilter(name: string, values: string[]): void {
    const otherFilters = filters.filter((filter) => filter.column !== name);
    session.updateSettings({ filters: values.length > 0 ? [...otherFilters, { column: name, values }] : otherFilters });
  }

  function toggleValue(value: string): void {
    setFilter(
      column.name,
      selectedValues.includes(value) ? selectedValues.filter((other) => other !== value) : [...selectedValues, value],
    );
  }
</script>

{#each filters as filter (filter.column)}
  <p class="row small">
    <span>{t('time.filters.active', { column: filter.column, values: filter.values.join(', ') })}</span>
    <button class="ghost" onclick={() => setFilter(filter.column, [])}>{t('time.filters.clear')}</button>
  </p>
{/each}
<details>
  <summary>{t('time.filters.title')}</summary>
  <div class="fields">
    <Field label={t('time.filters.column')}>
      <select bind:value={columnIndex}>
        {#each columns as { name }, index (name)}<option value={index}>{name}</option>{/each}
      </select>
    </Field>
    <Field label={t('time.filters.search')}><input type="search" bind:value={search} /></Field>
  </div>
  <div class="values">
    {#each matchingValues.slice(0, MAX_LISTED_VALUES) as value (value)}
      <label>
        <input type="checkbox" checked={selectedValues.includes(value)} onchange={() => toggleValue(value)} />
        <bdi>{value}</bdi>
      </label>
    {/each}
  </div>
  {#if matchingValues.length > MAX_LISTED_VALUES}<p class="muted small">
      {t('time.filters.more', { more: matchingValues.length - MAX_LISTED_VALUES })}
    </p>{/if}
</details>

<style>
  .values {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
    max-height: 12rem;
    margin-top: 0.8rem;
    overflow-y: auto;
  }
  label {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
