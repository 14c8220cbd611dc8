<script lang="ts">
  import { route } from '../shell/route.svelte';
  import StudyFrame from '../shell/StudyFrame.svelte';
  import Start from './Start.svelte';
  import Study from './Study.svelte';
  import type { TimeSession } from './view-model.svelte';
</script>

{#if route.studyId}
  <StudyFrame id={route.studyId}>
    {#snippet children(session: TimeSession)}<Study {session} />{/snippet}
  </StudyFrame>
{:else}
  <Start />
{/if}
