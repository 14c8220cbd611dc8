<!-- Explains a study step by step, above the view that each step is about. The study stays usable throughout. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../../i18n';
  import { route } from '../shell/route.svelte';
  import { tour, type TourStep } from './tour.svelte';

  const { steps }: { steps: TourStep[] } = $props();
  let heading = $state<HTMLElement>();

  onMount(() => {
    tour.isAvailable = true;
    return () => Object.assign(tour, { isAvailable: false, step: undefined });
  });

  $effect(() => {
    const index = tour.step;
    if (index === undefined) return;
    untrack(() => route.navigate(route.getViewUrl(steps[index].view, steps[index].query)));
    heading?.focus();
  });

  function closeTour(): void {
    tour.step = undefined;
    document.getElementById('tour-button')?.focus();
  }
</script>

{#if tour.step !== undefined}
  {const index = $derived(tour.step!)}
  {const { title, text, demo } = $derived(steps[index])}
  <aside class="card" aria-label={t('classroom.tour.start')}>
    <div class="stack explanation">
      <p class="muted small">{t('classroom.tour.step', { step: index + 1, steps: steps.length })}</p>
      <h2 tabindex="-1" bind:this={heading}>{title}</h2>
      <p>{text}</p>
      <div class="row">
        <button disabled={index === 0} onclick={() => tour.step!--}>{t('common.table.previous')}</button>
        {#if index < steps.length - 1}
          <button class="primary" onclick={() => tour.step!++}>{t('common.table.next')}</button>
          <button class="ghost" onclick={closeTour}>{t('classroom.tour.close')}</button>
        {:else}
          <button class="primary" onclick={closeTour}>{t('classroom.tour.finish')}</button>
        {/if}
      </div>
    </div>
    {#if demo}<div class="stack demo">{@render demo()}</div>{/if}
  </aside>
{/if}

<style>
  aside {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 2rem;
    border-color: var(--accent);
    background: var(--accent-background);
  }
  .explanation {
    flex: 2 1 20rem;
    gap: 0.6rem;
    max-width: 50rem;
  }
  .demo {
    flex: 3 1 26rem;
    gap: 0.6rem;
  }
  h2 {
    outline: none;
  }
  h2 + p {
    font-size: 1.1rem;
  }
</style>
