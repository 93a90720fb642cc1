<!-- @component A button that opens the device's files or photos. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    onfiles: (files: File[]) => void;
    photos?: boolean;
    multiple?: boolean;
    look?: string;
    children: Snippet;
  }
  let { onfiles, photos = false, multiple = false, look = 'button', children }: Props = $props();

  function picked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files?.length) onfiles([...input.files]);
    // So that the same file, once mended, can be picked again.
    input.value = '';
  }
</script>

<label class={look}>
  {@render children()}
  <input
    class="sr-only"
    type="file"
    {multiple}
    accept={photos ? 'image/*,.heic,.heif' : undefined}
    onchange={picked}
  />
</label>

<style>
  label {
    position: relative;
    cursor: pointer;
  }
  label:focus-within {
    outline: 0.19rem solid var(--focus);
    outline-offset: 0.15rem;
  }
</style>
