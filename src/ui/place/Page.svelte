<script lang="ts">
  import { route } from '../shell/route.svelte';
  import StudyFrame from '../shell/StudyFrame.svelte';
  import Start from './Start.svelte';
  import Study from './Study.svelte';
  import type { PlaceSession } from './view-model.svelte';
</script>

{#if route.studyId}
  <StudyFrame id={route.studyId}>
    {#snippet children(session: PlaceSession)}<Study {session} />{/snippet}
  </StudyFrame>
{:else}
  <Start />
{/if}
