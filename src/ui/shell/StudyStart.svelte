<!-- A study kind's first screen: what it is for, ways to start, and the saved studies. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n';
  import type { StudyKind } from '../../studies/kinds';
  import SavedStudies from './SavedStudies.svelte';

  const { kind, children }: { kind: StudyKind; children: Snippet } = $props();
</script>

<h1>{t(`shell.${kind}.question`)}</h1>
<p class="muted">{t(`shell.${kind}.intro`)}</p>
{@render children()}
<SavedStudies {kind} />
