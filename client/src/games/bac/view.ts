import type { BacPrivate, BacPublic } from 'tablee-client';
import type { GameView } from '../contract';

export type View = GameView<BacPublic, BacPrivate>;
