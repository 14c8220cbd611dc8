<!-- The form for a new pair: two words, from the pool or a model's suggestions, and their intended relation and level. -->
<script lang="ts">
  import { getLocale, t } from '../../../i18n';
  import {
    countPairsPerWord,
    findPartnerSuggestions,
    MAX_PAIRS_PER_WORD,
    MIN_PAIRS_PER_WORD,
  } from '../../../word-similarity/builder/pairing';
  import {
    INTENDED_RELATIONS,
    RELATEDNESS_LEVELS,
    type IntendedRelation,
    type RelatednessLevel,
  } from '../../../word-similarity/pairs/intended-relations';
  import { getPairKey, type WordPair } from '../../../word-similarity/pairs/pair-set';
  import Await from '../../components/Await.svelte';
  import Field from '../../components/Field.svelte';
  import Notice from '../../components/Notice.svelte';
  import { route } from '../../shell/route.svelte';
  import Chip from '../Chip.svelte';
  import { findActiveEntry, getMeaningViewModel } from '../view-model.svelte';

  const { session } = getMeaningViewModel();
  const pool = $derived(session.state.pool);
  const pairs = $derived(session.state.draftPairs);
  const models = $derived(session.state.models);
  const pairCounts = $derived(countPairsPerWord(pairs));
  const sortedPool = $derived(pool.toSorted(new Intl.Collator(getLocale()).compare));

  let first = $state('');
  let second = $state('');
  let relation = $state<IntendedRelation | null>(null);
  let level = $state<RelatednessLevel>('high');
  let modelKey = $state<string | null>(null);
  const model = $derived(findActiveEntry(models, modelKey ?? models.find(({ subwords }) => subwords)?.key ?? null));
  const words = $derived([first, second].map((word) => word.trim().normalize()) as WordPair);
  const rankingPromise = $derived(
    model && pool.includes(words[0]) ? session.api.rankBySimilarity(model, words[0], pool) : undefined,
  );

  const error = $derived.by(() => {
    if (!words.every(Boolean)) return undefined;
    if (words[0] === words[1]) return t('meaning.build.sameWord');
    return pairs.some((pair) => getPairKey(pair.words) === getPairKey(words))
      ? t('meaning.build.duplicatePair')
      : undefined;
  });
  const warnings = $derived(
    [...new Set(words.every(Boolean) ? words : [])].flatMap((word) => {
      if (!pool.includes(word)) return t('meaning.build.wordNotInPool', { word });
      return (pairCounts.get(word) ?? 0) >= MAX_PAIRS_PER_WORD
        ? t('meaning.build.wordOverused', { word, limit: MAX_PAIRS_PER_WORD })
        : [];
    }),
  );

  function selectWord(word: string): void {
    if (word === words[0]) [first, second] = ['', ''];
    else if (first) second = word;
    else first = word;
  }

  function addPair(event: SubmitEvent): void {
    event.preventDefault();
    void session.update({
      draftPairs: [...pairs, { words, relation, level }],
      pool: [...new Set([...pool, ...words])],
    });
    [first, second, relation] = ['', '', null];
  }
</script>

{#snippet chip(word: string, onclick: () => void)}
  {const count = $derived(pairCounts.get(word) ?? 0)}
  <Chip
    label={word}
    badge={String(count)}
    pressed={words.includes(word)}
    variant={count < MIN_PAIRS_PER_WORD ? 'underused' : count > MAX_PAIRS_PER_WORD ? 'overused' : undefined}
    {onclick}
  />
{/snippet}

<section class="card stack">
  <h2>{t('meaning.build.newPair')}</h2>
  <form onsubmit={addPair}>
    <Field label={t('meaning.columns.first')}><input list="pool" dir="auto" required bind:value={first} /></Field>
    <Field label={t('meaning.columns.second')}><input list="pool" dir="auto" required bind:value={second} /></Field>
    <Field label={t('meaning.build.relation')}>
      <select bind:value={relation}>
        <option value={null}>{t('meaning.slices.none')}</option>
        {#each INTENDED_RELATIONS as name (name)}<option value={name}>{t(`meaning.relations.${name}`)}</option>{/each}
      </select>
    </Field>
    <Field label={t('meaning.ratings.relatedness')}>
      <select bind:value={level}>
        {#each RELATEDNESS_LEVELS as name (name)}<option value={name}>{t(`meaning.relations.${name}`)}</option>{/each}
      </select>
    </Field>
    <button class="primary" disabled={!words.every(Boolean) || error !== undefined}>
      {t('meaning.build.addPair')}
    </button>
    <datalist id="pool">
      {#each sortedPool as word (word)}<option value={word}></option>{/each}
    </datalist>
  </form>

  <div class="suggestions stack">
    {#if !model}
      <p class="muted small"><a href={route.getViewUrl('evaluate')}>{t('meaning.build.noModel')}</a></p>
    {:else}
      <label class="row small muted">
        {t('meaning.build.suggestions')}
        <select bind:value={() => model.key, (key) => (modelKey = key)}>
          {#each models as { key, name } (key)}<option value={key}>{name}</option>{/each}
        </select>
      </label>
      {#if rankingPromise}
        <Await promise={rankingPromise}>
          {#snippet children(rankedWords)}
            {const partners = $derived(findPartnerSuggestions(words[0], rankedWords, pairs))}
            {#if rankedWords.length === 0}
              <p class="muted small">{t('meaning.explore.missingWord', { word: words[0] })}</p>
            {:else}
              {#each RELATEDNESS_LEVELS as name (name)}
                <div class="row words" role="group" aria-label={t(`meaning.relations.${name}`)}>
                  <span class="level muted small">{t(`meaning.relations.${name}`)}</span>
                  {#each partners[name] as word (word)}{@render chip(
                      word,
                      () => ([second, level] = [word, name]),
                    )}{/each}
                </div>
              {/each}
            {/if}
          {/snippet}
        </Await>
      {:else}
        <p class="muted small">{t('meaning.build.selectFirstWord')}</p>
      {/if}
    {/if}
  </div>

  <p class="muted small">{t('meaning.build.pairCountHint', { min: MIN_PAIRS_PER_WORD, max: MAX_PAIRS_PER_WORD })}</p>
  <div class="row words pool" role="group" aria-label={t('meaning.build.pool')}>
    {#each sortedPool as word (word)}{@render chip(word, () => selectWord(word))}{/each}
  </div>
  {#each error ? [error] : warnings as warning (warning)}<Notice kind="warning">{warning}</Notice>{/each}
</section>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    align-items: end;
    gap: 0.5rem;
  }
  /* Reserves the height of the suggestions, to prevent a layout shift when they load. */
  .suggestions:has(select) {
    gap: 0.4rem;
    min-height: 9rem;
  }
  .words {
    gap: 0.3rem;
  }
  .level {
    width: 4rem;
  }
  .pool {
    max-height: 17rem;
    overflow-y: auto;
  }
</style>
