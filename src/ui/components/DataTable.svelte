<!-- A sortable, searchable, paginated table with a CSV download. -->
<script lang="ts">
  import type { DisplayText } from '../../core/message';
  import { foldCaseAndAccents } from '../../core/names';
  import { getLocale, t } from '../../i18n';
  import { formatCell, formatCsv, translateTable } from '../../i18n/tables';
  import type { Cell, Table } from '../../io/table';
  import { downloadFile } from './download';

  interface Props {
    title: string;
    table: Table<DisplayText>;
    pageSize?: number;
    /** Makes rows selectable. `row` and `selected` are indices into `table.rows`, regardless of sorting. */
    onselect?: (row: number) => void;
    selected?: number;
  }

  const { title, table: source, pageSize = 15, onselect, selected }: Props = $props();
  const table = $derived(translateTable(source));
  let search = $state('');
  let sort = $state<{ column: number; direction: 1 | -1 }>();
  let requestedPage = $state(0);

  const collator = new Intl.Collator(getLocale(), { numeric: true });
  const compareCells = (a: Cell, b: Cell): number =>
    typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a ?? ''), String(b ?? ''));

  const isSearchable = $derived(table.rows.length > pageSize);
  const matchingRows = $derived.by(() => {
    const query = isSearchable ? foldCaseAndAccents(search.trim()) : '';
    const rows = [...table.rows.keys()].filter(
      (row) => !query || table.rows[row].some((cell) => foldCaseAndAccents(String(cell ?? '')).includes(query)),
    );
    if (!sort) return rows;
    const { column, direction } = sort;
    return rows.sort((a, b) => direction * compareCells(table.rows[a][column], table.rows[b][column]));
  });
  const lastPage = $derived(Math.max(0, Math.ceil(matchingRows.length / pageSize) - 1));
  const page = $derived(Math.min(requestedPage, lastPage));
  const visibleRows = $derived(matchingRows.slice(page * pageSize, (page + 1) * pageSize));

  function sortByColumn(column: number): void {
    const isDescending = sort?.column === column ? sort.direction === 1 : table.columns[column].decimals !== undefined;
    sort = { column, direction: isDescending ? -1 : 1 };
    requestedPage = 0;
  }

  function downloadCsv(): void {
    downloadFile(`${title}.csv`, formatCsv({ ...table, rows: matchingRows.map((row) => table.rows[row]) }), 'text/csv');
  }
</script>

<div class="stack">
  {#if isSearchable}
    <input
      type="search"
      aria-label="{t('common.table.search')}: {title}"
      placeholder={t('common.table.search')}
      bind:value={search}
      oninput={() => (requestedPage = 0)}
    />
  {/if}
  <div class="scroll">
    <table aria-label={title}>
      <thead>
        <tr>
          {#each table.columns as { label, decimals }, column (column)}
            {const direction = $derived(sort?.column === column ? sort.direction : 0)}
            <th
              class={{ numeric: decimals !== undefined }}
              aria-sort={direction === 0 ? undefined : direction === 1 ? 'ascending' : 'descending'}
            >
              <button onclick={() => sortByColumn(column)}>
                <bdi>{label}</bdi>{['\u00a0↓', '', '\u00a0↑'][direction + 1]}
              </button>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each visibleRows as row (row)}
          <tr class={{ selectable: onselect, selected: row === selected }} onclick={() => onselect?.(row)}>
            {#each table.rows[row] as cell, column (column)}
              {const { decimals } = $derived(table.columns[column])}
              <td class={{ numeric: decimals !== undefined }}>
                {#if onselect && column === 0}
                  <button class="link"><bdi>{formatCell(cell, decimals)}</bdi></button>
                {:else}
                  <bdi>{formatCell(cell, decimals)}</bdi>
                {/if}
              </td>
            {/each}
          </tr>
        {:else}
          <tr><td class="muted" colspan={table.columns.length}>{t('common.table.empty')}</td></tr>
        {/each}
      </tbody>
    </table>
  </div>
  <div class="row spread small">
    <button class="ghost" onclick={downloadCsv}>{t('common.table.csv')}</button>
    {#if lastPage > 0}
      {const first = $derived(page * pageSize + 1)}
      <div class="row">
        <span class="muted">
          {t('common.table.range', { first, last: first + visibleRows.length - 1, total: matchingRows.length })}
        </span>
        <button class="ghost" disabled={page === 0} onclick={() => (requestedPage = page - 1)}>
          {t('common.table.previous')}
        </button>
        <button class="ghost" disabled={page === lastPage} onclick={() => (requestedPage = page + 1)}>
          {t('common.table.next')}
        </button>
      </div>
    {/if}
  </div>
</div>

<style>
  .stack {
    gap: 0.5rem;
  }
  .scroll {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-spacing: 0;
    border-bottom: 1px solid var(--line);
  }
  th,
  td {
    padding: 0.35rem 0.6rem;
    text-align: start;
  }
  /* The next row's sticky cell could cover a bottom border. */
  td {
    border-top: 1px solid var(--line);
  }
  th button {
    padding: 0;
    border: 0;
    background: none;
    color: var(--muted);
    font-size: 0.87rem;
    font-weight: 600;
    text-align: inherit;
  }
  .numeric {
    text-align: end;
  }
  td.numeric {
    font-variant-numeric: tabular-nums;
  }
  .numeric + :not(.numeric) {
    padding-inline-start: 1.1rem;
  }
  /* Keeps the first column visible during horizontal scrolling. */
  tr > :first-child {
    position: sticky;
    left: 0;
    background: inherit;
  }
  tr {
    background: var(--surface);
  }
  .selectable {
    cursor: pointer;
  }
  .selectable:hover {
    background: var(--surface-muted);
  }
  tr.selected {
    background: var(--accent-background);
  }
</style>
