<!-- The candidates and their attributes. Selecting a row toggles that word's membership of the pool. -->
<script lang="ts">
  import { t } from '../../../i18n';
  import type { Table } from '../../../io/table';
  import type { Candidates } from '../../../word-similarity/builder/candidates';
  import DataTable from '../../components/DataTable.svelte';
  import { toggleItem } from '../toggle-item';
  import { getMeaningViewModel } from '../view-model.svelte';

  const { candidates }: { candidates: Candidates } = $props();
  const { session } = getMeaningViewModel();
  const pool = $derived(session.state.pool);
  const table = $derived.by((): Table => {
    const { words, frequencies, rareGroups, attributes } = candidates;
    const poolWords = new Set(pool);
    return {
      columns: [
        { label: t('meaning.columns.word') },
        { label: t('meaning.build.inPool') },
        ...attributes.map(({ name }) => ({ label: name })),
        ...(frequencies ? [t('meaning.build.frequency'), t('meaning.facets.rare')] : []).map((label) => ({
          label,
          decimals: 0,
        })),
      ],
      rows: words.map((word, row) => [
        word,
        poolWords.has(word) ? '✓' : '',
        ...attributes.map(({ values }) => values[row]),
        ...(frequencies ? [frequencies[row], rareGroups![row]] : []),
      ]),
    };
  });
</script>

<section class="card stack">
  <div>
    <h2>{t('meaning.build.candidates')}</h2>
    <p class="muted small">{t('meaning.build.candidatesHint')}</p>
  </div>
  <DataTable
    title={t('meaning.build.candidates')}
    {table}
    pageSize={10}
    onselect={(row) => session.update({ pool: toggleItem(pool, candidates.words[row]) })}
  />
</section>
