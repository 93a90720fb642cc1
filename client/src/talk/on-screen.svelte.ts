import { recall, remember } from '../device/storage';

let shown = $state(recall('screenChat') === 'on');

/** Whether this device shows the chat when it is the shared screen. A whole room reads it, so it starts off. */
export const chatOnScreen = {
  get shown(): boolean {
    return shown;
  },
  set shown(on: boolean) {
    shown = on;
    remember('screenChat', on ? 'on' : null);
  },
};
