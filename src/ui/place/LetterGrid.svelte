<script lang="ts">
  import { formatNumber, t } from '../../i18n';
  import { formatCsv } from '../../i18n/tables';
  import { parseGraphemeKey } from '../../language-distance/transcription/contexts';
  import type { InventoryEntry } from '../../language-distance/transcription/inventory';
  import type { TranscriptionEdits } from '../../language-distance/transcription/transcriber';
  import { downloadFile } from '../components/download';

  interface Props {
    name: string;
    entries: InventoryEntry[];
    edits: TranscriptionEdits;
    onedit: (key: string, transcription: string) => void;
  }

  /** A Chinese text has thousands of graphemes. */
  const INITIAL_ENTRY_COUNT = 120;

  const { name, entries, edits, onedit }: Props = $props();
  let isExpanded = $state(false);

  function formatGrapheme(key: string): string {
    const [letters, context] = parseGraphemeKey(key);
    return context ? `${letters} (${t(`place.letters.contexts.${context}`)})` : letters;
  }

  function downloadCsv(): void {
    const columns = (['letter', 'transcription', 'count'] as const).map((id) => ({ label: t(`place.letters.${id}`) }));
    const rows = entries.map(({ key, transcription, count }) => [formatGrapheme(key), transcription, count]);
    downloadFile(`${t('place.letters.file', { name })}.csv`, formatCsv({ columns, rows }), 'text/csv');
  }
</script>

<ul>
  {#each isExpanded ? entries : entries.slice(0, INITIAL_ENTRY_COUNT) as { key, transcription, count, variants, example } (key)}
    {const [letters, context] = $derived(parseGraphemeKey(key))}
    <li class={['card', { edited: edits.some(([editedKey]) => editedKey === key) }]}>
      <div class="row">
        <bdi class="letter">{letters}</bdi>
        <span class="muted" aria-hidden="true">→</span>
        <input
          aria-label={t('place.letters.transcriptionOf', { letter: formatGrapheme(key) })}
          placeholder={t(transcription === ' ' ? 'place.letters.wordBreak' : 'place.letters.silent')}
          autocapitalize="off"
          spellcheck="false"
          value={transcription.trim()}
          onchange={({ currentTarget: input }) => onedit(key, input.value.trim().normalize())}
        />
      </div>
      <p class="muted small">
        {formatNumber(count)}×
        {#if context}{t(`place.letters.contexts.${context}`)}{/if}
        {#if variants.length > 0}{t('place.letters.variants', { forms: variants.join(' ') })}{/if}
      </p>
      <p class="small example"><bdi>{example[0]}</bdi> <bdi class="muted">{example[1]}</bdi></p>
    </li>
  {/each}
</ul>
<div class="row">
  <button class="ghost" onclick={downloadCsv}>{t('common.table.csv')}</button>
  {#if !isExpanded && entries.length > INITIAL_ENTRY_COUNT}
    <button class="ghost" onclick={() => (isExpanded = true)}>
      {t('place.letters.showAll', { count: entries.length })}
    </button>
  {/if}
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10.5rem, 1fr));
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 0.5rem 0.7rem;
  }
  .edited {
    border-color: var(--accent);
    background: var(--accent-background);
  }
  .row {
    flex-wrap: nowrap;
  }
  .letter {
    min-width: 1.6rem;
    font-size: 1.35rem;
    font-weight: 600;
  }
  li input[aria-label] {
    width: 100%;
    min-width: 0;
    padding: 0.15rem 0.4rem;
  }
  .example {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
