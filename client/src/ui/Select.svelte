<!-- @component A labelled list that shows `value` and nothing else: a change that is refused does not stick. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    value: Value;
    choices: readonly (readonly [value: Value, label: string])[];
    onchange: (value: Value) => unknown;
  }
  let { label, value, choices, onchange }: Props = $props();

  const id = $props.id();
  const chosen = $derived(choices.findIndex(([choice]) => choice === value));

  async function changed({ currentTarget: list }: { currentTarget: HTMLSelectElement }) {
    await onchange(choices[list.selectedIndex][0]);
    list.selectedIndex = chosen;
  }
</script>

<div>
  <label for={id}>{label}</label>
  <select {id} class="field" value={chosen} onchange={changed}>
    {#each choices as [, text], index (index)}<option value={index}>{text}</option>{/each}
  </select>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
    gap: 0.5rem;
  }
  select {
    padding-inline: 0.4rem;
    text-overflow: ellipsis;
  }
</style>
