<!-- A correlation as a number, and as a point with its interval on an axis from -1 to 1. -->
<script module lang="ts">
  import { MediaQuery } from 'svelte/reactivity';

  /** Below this width, two score columns leave no space for the intervals as text. */
  const narrowScreen = new MediaQuery('max-width: 72rem');
</script>

<script lang="ts">
  import { formatNumber } from '../../../i18n';
  import { formatInterval } from '../../../i18n/reports/word-similarity';
  import type { Estimate } from '../../../word-similarity/evaluation/bootstrap';

  const { estimate, color }: { estimate?: Estimate; color: string } = $props();
  const toPixelX = (correlation: number): number => 70 + 66 * correlation;
</script>

<div>
  <strong>{estimate ? formatNumber(estimate.value, 2) : '–'}</strong>
  <svg viewBox="0 0 140 22" width="140" height="22" aria-hidden="true">
    <path d="M70 0v22" stroke="var(--control-line)" />
    {#if estimate?.interval}
      <path d="M{toPixelX(estimate.interval[0])} 11H{toPixelX(estimate.interval[1])}" stroke={color} stroke-width="2" />
    {/if}
    {#if estimate}<circle cx={toPixelX(estimate.value)} cy="11" r="3.5" fill={color} />{/if}
  </svg>
  <span class={['muted small', { 'hidden-visually': narrowScreen.current }]}>
    {estimate && formatInterval(estimate)}
  </span>
</div>

<style>
  div {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    white-space: nowrap;
  }
  strong {
    width: 2.8rem;
    font-weight: 500;
    text-align: end;
  }
  @media (max-width: 54rem) {
    svg {
      width: 5rem;
    }
  }
</style>
