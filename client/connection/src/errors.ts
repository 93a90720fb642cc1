import type { Problem } from './types.js';

export const KICKED = 4001;

/** The server said no, and nothing changed. */
export class Refused extends Error {
  override readonly name = 'Refused';
  readonly code: string;
  /** A stable word that narrows `code` down. */
  readonly reason?: string;
  /** The number that `reason` speaks of. */
  readonly limit?: number;
  readonly retryMs?: number;

  constructor(problem: Problem) {
    super(problem.message);
    this.code = problem.code;
    this.reason = problem.reason ?? undefined;
    this.limit = problem.limit ?? undefined;
    this.retryMs = problem.retry_ms ?? undefined;
  }
}

const WHY = {
  kicked: 'You were removed from the room.',
  closed: 'The connection is closed.',
  unreachable: 'The server does not answer.',
};

/** The connection has ended for good. */
export class Disconnected extends Error {
  override readonly name = 'Disconnected';
  readonly why: keyof typeof WHY;

  constructor(why: keyof typeof WHY) {
    super(WHY[why]);
    this.why = why;
  }
}
