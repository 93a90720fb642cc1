<!-- @component A tick box that shows `checked` and nothing else: a change that is refused does not stick. -->
<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    onchange: (checked: boolean) => unknown;
  }
  let { label, checked, onchange }: Props = $props();

  async function changed({ currentTarget: box }: { currentTarget: HTMLInputElement }) {
    await onchange(box.checked);
    box.checked = checked;
  }
</script>

<label><input type="checkbox" {checked} onchange={changed} />{label}</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.55rem;
    min-height: 2.25rem;
    padding-block: 0.2rem;
    line-height: 1.2;
  }
  input {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    margin: 0;
    accent-color: var(--green);
  }
</style>
