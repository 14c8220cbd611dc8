<script lang="ts">
  import { decodeQuestionnaireLink } from '../../word-similarity/questionnaire/link';
  import Await from '../components/Await.svelte';
  import { route } from '../shell/route.svelte';
  import StudyFrame from '../shell/StudyFrame.svelte';
  import Answer from './answer/Answer.svelte';
  import { ANSWER_PATH } from './questionnaire/url';
  import Start from './Start.svelte';
  import Study from './Study.svelte';
  import type { MeaningSession } from './view-model.svelte';
</script>

{#if route.studyId === ANSWER_PATH}
  <Await promise={decodeQuestionnaireLink(route.view ?? '')}>
    {#snippet children(questionnaire)}
      {#key questionnaire.id}<Answer {questionnaire} />{/key}
    {/snippet}
  </Await>
{:else if route.studyId}
  <StudyFrame id={route.studyId}>
    {#snippet children(session: MeaningSession)}<Study {session} />{/snippet}
  </StudyFrame>
{:else}
  <Start />
{/if}
