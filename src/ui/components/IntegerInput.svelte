<!-- A number input that rounds its value and clamps it to [`min`, `max`]. -->
<script lang="ts" generics="Value extends number | null">
  interface Props {
    value: Value;
    min: number;
    max: number;
    /** The accessible name, for an input outside a `Field` or `label`. */
    label?: string;
    /** If set, the input may be empty, which reports null. */
    placeholder?: string;
    /** Whether to fill the container. By default the width fits the digits of `max`. */
    isFullWidth?: boolean;
    onchange: (value: Value) => void;
  }

  const { value, min, max, label, placeholder, isFullWidth, onchange }: Props = $props();

  function handleChange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const clamped = Math.max(min, Math.min(max, Math.round(input.valueAsNumber)));
    const next = Number.isNaN(clamped) ? (placeholder ? null : value) : clamped;
    input.value = `${next ?? ''}`;
    onchange(next as Value);
  }
</script>

<input
  type="number"
  {value}
  {min}
  {max}
  {placeholder}
  aria-label={label}
  style:width={isFullWidth ? undefined : `${Math.max(4, String(max).length) + 5}ch`}
  onchange={handleChange}
/>
