import type { Problem } from 'tablee-client';
import { problemOf, type Sending } from './requests';

type Stage = 'preparing' | 'sending' | 'reading';

/** One slow task at a time: how far it is, and why it failed. `Progress.svelte` shows it. */
export class Work {
  stage = $state<Stage>();
  share = $state<number>();
  problem = $state.raw<Problem>();
  #stop = new AbortController();

  /** Does nothing while another task runs, so that a second tap is harmless. */
  async run(task: (sending: Required<Sending>) => Promise<unknown>): Promise<void> {
    if (this.stage) return;
    const { signal } = (this.#stop = new AbortController());
    const onprogress = (share: number) => (share < 1 ? this.show('sending', share) : this.show('reading'));
    this.problem = undefined;
    this.show('reading');
    try {
      await task({ signal, onprogress });
    } catch (error) {
      if (!signal.aborted) this.problem = problemOf(error);
    }
    this.stage = undefined;
  }

  show(stage: Stage, share?: number): void {
    [this.stage, this.share] = [stage, share];
  }

  cancel(): void {
    this.#stop.abort();
  }
}
