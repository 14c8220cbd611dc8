<script lang="ts">
  import { getDefaultSpelling } from '../../corpus/spelling';
  import { formatLanguageName, formatNumber, getLocale, t } from '../../i18n';
  import {
    createFilesTable,
    createNotesTable,
    createSkippedTable,
    createTopWordsTable,
  } from '../../i18n/reports/corpus';
  import type { CorpusOverview } from '../../studies/shared/corpus/overview';
  import DataTable from '../components/DataTable.svelte';
  import Field from '../components/Field.svelte';
  import Notice from '../components/Notice.svelte';
  import Reimport from './Reimport.svelte';
  import { getTimeViewModel } from './view-model.svelte';

  /** The languages with their own case folding, and widely spoken ones. Any other is folded as English is. */
  const LANGUAGES = 'tr az crh gag en ar de el es fa fr he hi id it ja kk nl pl pt ru sv uk uz zh und'.split(' ');

  const { overview }: { overview: CorpusOverview } = $props();
  const viewModel = getTimeViewModel();
  const { session } = viewModel;
  const { spelling } = $derived(session.state.settings!);
  const languages = $derived(
    [...new Set([spelling.language, ...LANGUAGES])].sort((a, b) =>
      formatLanguageName(a).localeCompare(formatLanguageName(b), getLocale()),
    ),
  );
  const tables = $derived([
    { title: t('time.corpus.files'), table: createFilesTable(overview) },
    { title: t('corpus.skippedHeading'), table: createSkippedTable(overview) },
    { title: t('corpus.notesHeading'), table: createNotesTable(overview) },
    { title: t('time.corpus.topWords'), table: createTopWordsTable(overview) },
  ]);
</script>

<section class="card stack">
  <div class="row spread">
    <dl>
      {#each ['documents', 'tokens', 'types'] as const as key (key)}
        <div>
          <dt>{t(`corpus.${key}`)}</dt>
          <dd>{formatNumber(overview[key])}</dd>
        </div>
      {/each}
      <div>
        <dt>{t('corpus.years')}</dt>
        <dd>{[...new Set([overview.firstYear ?? '?', overview.lastYear ?? '?'])].join('–')}</dd>
      </div>
    </dl>
    <div class="row spelling">
      <Field label={t('corpus.language')}>
        <select
          value={spelling.language}
          disabled={viewModel.task.running}
          onchange={(event) => session.updateSettings({ spelling: getDefaultSpelling(event.currentTarget.value) })}
        >
          {#each languages as code (code)}<option value={code}>{formatLanguageName(code)}</option>{/each}
        </select>
      </Field>
      <label>
        <input
          type="checkbox"
          checked={spelling.foldMarks}
          disabled={viewModel.task.running}
          onchange={(event) =>
            session.updateSettings({ spelling: { ...spelling, foldMarks: event.currentTarget.checked } })}
        />
        {t('time.corpus.foldMarks')}
      </label>
    </div>
  </div>
  {#if overview.undated > 0 && overview.undated < overview.documents}
    <Notice kind="warning">{t('time.corpus.undated', { count: overview.undated })}</Notice>
  {/if}
  {#if overview.skipped.length > 0}<Notice kind="warning">
      {t('time.corpus.skipped', { count: overview.skipped.length })}
    </Notice>{/if}
  <Reimport hasWarnings={overview.undated === overview.documents} />
  <details open={overview.skipped.length > 0}>
    <summary>{t('time.corpus.details')}</summary>
    <div class="stack">
      {#each tables.filter(({ table }) => table.rows.length > 0) as { title, table } (title)}
        <h3>{title}</h3>
        <DataTable {title} {table} pageSize={5} />
      {/each}
    </div>
  </details>
</section>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 2.5rem;
    margin: 0;
  }
  dt {
    color: var(--muted);
    font-size: 0.87rem;
  }
  dd {
    margin: 0;
    font: 600 1.6rem var(--serif);
  }
  .spelling {
    align-items: end;
  }
  .spelling > label {
    padding-block: 0.45rem;
  }
</style>
