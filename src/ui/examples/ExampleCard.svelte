<!-- The start-page card of one kind of study, with the top results of its precomputed example. -->
<script lang="ts">
  import highlights from 'example:highlights';
  import { formatNumber, t } from '../../i18n';
  import type { StudyKind } from '../../studies/kinds';
  import { RATING_TYPES } from '../../word-similarity/pairs/pair-set';
  import { projectOpener } from '../storage/project-opener.svelte';
  import { openExample } from './open-example';
  import { getTurkicExampleVarieties } from './turkic-varieties';

  const SEPARATORS = { time: '→', place: '–', meaning: '·' };
  const { kind }: { kind: StudyKind } = $props();
  const name = $derived(t(`classroom.examples.${kind}.name`));

  /** Translates `item` if it is the code of a variety or a rating. */
  function formatItem(item: string): string {
    if (kind === 'place') return getTurkicExampleVarieties().find(({ code }) => code === item)!.name;
    const rating = kind === 'meaning' && RATING_TYPES.find((type) => type === item);
    return rating ? t(`meaning.ratings.${rating}`) : item;
  }
</script>

<section class="card">
  <div class="stack">
    <span class="kind">{t(`shell.${kind}.name`)}</span>
    <h2>{t(`shell.${kind}.question`)}</h2>
    <p class="muted">{t(`shell.${kind}.intro`)}</p>
  </div>
  <div class="stack example">
    <div>
      <h3>{name}</h3>
      <p class="muted small">{t(`classroom.examples.${kind}.shown`)}</p>
    </div>
    <ol>
      {#each highlights[kind] as [first, second, value], row (row)}
        <li style:--bar-width="{100 * value}%">
          <span>
            {formatItem(first)} <span class="separator">{SEPARATORS[kind]}</span>
            {formatItem(second)}
          </span>
          <span class="muted small">{formatNumber(value, 2)}</span>
        </li>
      {/each}
    </ol>
  </div>
  <div class="row">
    <button
      class="primary"
      aria-label={t('classroom.examples.openNamed', { name })}
      disabled={projectOpener.task.running}
      onclick={() => openExample(kind)}
    >
      {t('classroom.examples.open')}
    </button>
    <a class="button" href="#/{kind}">{t('classroom.examples.newStudy')}</a>
  </div>
  <p class="muted credit">{t(`classroom.examples.${kind}.credit`)}</p>
</section>

<style>
  section {
    display: grid;
    grid-row: span 4;
    grid-template-rows: subgrid;
    gap: 0.9rem;
  }
  .stack {
    gap: 0.4rem;
  }
  .kind {
    color: var(--accent);
    font-weight: 600;
  }
  .example {
    padding-top: 0.9rem;
    border-top: 1px solid var(--line);
  }
  ol {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    justify-content: space-between;
    align-items: baseline;
    margin-block: 3px;
    padding: 0.15rem 0.5rem;
    border-radius: 4px;
    background: linear-gradient(to right, var(--accent-background) var(--bar-width), transparent 0);
    font-variant-numeric: tabular-nums;
  }
  /* Inter's arrow glyph is in a 100 kB font file, which the start page must not load. */
  .separator {
    font-family: system-ui, sans-serif;
  }
  .credit {
    font-size: 0.8rem;
  }
</style>
