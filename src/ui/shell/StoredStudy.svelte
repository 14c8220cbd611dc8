<!-- Shows a stored study's editable name above the study's own views. -->
<script lang="ts" generics="State, Api">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n';
  import Await from '../components/Await.svelte';
  import Notice from '../components/Notice.svelte';
  import PersistenceNote from '../storage/PersistenceNote.svelte';
  import SaveProject from '../storage/SaveProject.svelte';
  import TourButton from '../tour/TourButton.svelte';
  import type { StudySession } from './study-session.svelte';

  interface Props {
    opening: Promise<StudySession<State, Api> | undefined>;
    views: Snippet<[StudySession<State, Api>]>;
  }

  const { opening, views }: Props = $props();
</script>

<Await promise={opening}>
  {#snippet children(study)}
    {#if study}
      <h1 class="hidden-visually">{study.name}</h1>
      <div class="title">
        <input
          aria-label={t('shell.studyName')}
          dir="auto"
          value={study.name}
          onchange={(event) => study.rename(event.currentTarget.value.trim() || study.name)}
        />
        <TourButton />
        <SaveProject id={study.id} name={study.name} kind={study.kind} />
      </div>
      {#if study.saveError}<Notice kind="error">{study.saveError}</Notice>{/if}
      {@render views(study)}
      <PersistenceNote />
    {:else}
      <Notice kind="error">{t('shell.missingStudy')}</Notice>
    {/if}
  {/snippet}
</Await>

<style>
  .title {
    display: flex;
    align-items: center;
    gap: 1rem;
  }
  input[dir] {
    flex: 1;
    min-width: 0;
    margin-inline-start: -0.4rem;
    padding: 0 0.4rem;
    border-color: transparent;
    background: none;
    font: 600 clamp(1.2rem, 2.8vw, 1.8rem) var(--serif);
    text-overflow: ellipsis;
  }
  input[dir]:hover {
    border-color: var(--control-line);
  }
</style>
