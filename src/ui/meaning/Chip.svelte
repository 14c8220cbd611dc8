<!-- A small toggle button for a word or a slice, with an optional badge. -->
<script lang="ts">
  interface Props {
    label: string;
    badge?: string;
    pressed?: boolean;
    disabled?: boolean;
    variant?: 'underused' | 'overused';
    onclick: () => void;
  }

  const { label, badge, pressed, disabled, variant, onclick }: Props = $props();
</script>

<button type="button" class={variant} aria-pressed={pressed} {disabled} {onclick}>
  <bdi>{label}</bdi>
  {#if badge !== undefined}<span>{badge}</span>{/if}
</button>

<style>
  button {
    padding: 0.15rem 0.65rem;
    border-color: var(--line);
    border-radius: 1rem;
    font-size: 0.9rem;
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  span {
    color: var(--muted);
    font-size: 0.8rem;
    font-variant-numeric: tabular-nums;
  }
  .underused {
    border-style: dashed;
    border-color: var(--control-line);
  }
  .overused {
    background: var(--danger-background);
    color: var(--danger);
  }
  button[aria-pressed='true'],
  [aria-pressed='true'] span {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
