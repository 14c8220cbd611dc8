<!-- A text input whose submitted value is the URL query parameter `name`, so that navigation and reloading keep it. -->
<script lang="ts" module>
  /** Returns the distinct words of `text`, which are separated by whitespace, commas or semicolons. */
  export function parseWordList(text: string): string[] {
    return [...new Set(text.split(/[\s,;]+/).filter(Boolean))];
  }
</script>

<script lang="ts">
  import Field from '../components/Field.svelte';
  import { route } from '../shell/route.svelte';

  const { name, value, label, hint, button }: Record<'name' | 'value' | 'label' | 'hint' | 'button', string> = $props();
  let inputText = $derived(value);

  function submitQuery(event: SubmitEvent): void {
    event.preventDefault();
    route.navigate(route.getViewUrl(route.view!, { [name]: inputText.trim() }));
  }
</script>

<form class="card" onsubmit={submitQuery}>
  <Field {label}><input dir="auto" autocapitalize="off" spellcheck="false" bind:value={inputText} /></Field>
  <button class="primary">{button}</button>
  <p class="muted small">{hint}</p>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: 0.3rem 0.6rem;
  }
</style>
