<!-- Animates an adversarial alignment of the first period. Each run has a new seed. -->
<script lang="ts">
  import { proxy } from 'comlink';
  import { onMount } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { createAlignmentFrameFigure } from '../../charts/time/alignment-frame';
  import { t } from '../../i18n';
  import { WorkerClient } from '../../platform/browser/worker-client';
  import type { TimeApi } from '../../studies/time/api';
  import type { AlignmentFrame } from '../../studies/time/result/alignment-frames';
  import Chart from '../components/Chart.svelte';
  import Notice from '../components/Notice.svelte';
  import { Task } from '../components/task.svelte';
  import { getTimeViewModel, type TimeResultProps } from '../time/view-model.svelte';

  const { result }: TimeResultProps = $props();
  const { session } = getTimeViewModel();
  // A separate worker, so that leaving the step cancels only this alignment.
  const client = new WorkerClient<TimeApi>(`study/time/${session.id}`);
  const task = new Task();
  let runCount = $state(0);
  let frame = $state.raw<AlignmentFrame>();

  /** A null `seed` gives only the frame before alignment. */
  const runAlignment = (seed: number | null): Promise<void> =>
    task.run(() =>
      client.api.traceAdversarialAlignment(
        result.key,
        seed,
        proxy((next) => void (frame = next)),
      ),
    );

  onMount(() => {
    void runAlignment(null);
    return () => client.terminate();
  });
</script>

<div class="row">
  <button disabled={task.running} onclick={() => runAlignment(++runCount)}>
    {t('classroom.tour.adversarial.run')}
  </button>
  <p role="status">
    {#if frame}
      <strong>
        {#if frame.step}{t('classroom.tour.adversarial.step', { step: frame.step })}.
        {:else}{t(`classroom.tour.adversarial.${task.running && runCount > 0 ? 'starting' : 'before'}`)}.{/if}
      </strong>
      {t('classroom.tour.adversarial.matched', { fraction: frame.matchedFraction })}
    {:else if task.running}{t('common.loading')}{/if}
  </p>
</div>
{#if task.error}<Notice kind="error">{task.error}</Notice>{/if}
{#if frame}<Chart
    figure={createAlignmentFrameFigure(result.periods[0].label, frame, !prefersReducedMotion.current)}
    height={340}
  />{/if}
