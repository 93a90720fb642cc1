// People who play along in a room of Storyteller. Each guesses a picture, and checks what it is told after.
import { deepStrictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { now, spread } from './clock.js';
import { connect } from './tablee.js';

const POLL_MS = 20;

async function until(holds) {
  while (!holds()) await sleep(POLL_MS);
}

export class Crowd {
  #members = [];
  #question = null;
  #windowMs;

  /** Each answers at a random moment of the `windowMs` that follow a question. */
  constructor(windowMs) {
    this.#windowMs = windowMs;
  }

  async join(url, code, name) {
    const member = { score: 0 };
    const hello = { type: 'join', name, crowd: true };
    member.link = await connect(url, code, hello, ({ view }) => this.#onView(member, view));
    this.#members.push(member);
  }

  #onView(member, { step, prompts, crowd }) {
    if (prompts.length && member.step !== step) {
      member.step = step;
      this.#answer(member, step, prompts[0].fields.card.one_of);
    }
    if (crowd?.last && member.scored?.step !== crowd.last.step) {
      member.scored = { step: crowd.last.step, at: now() };
    }
  }

  async #answer(member, step, cards) {
    if (this.#question?.step !== step) this.#question = { step, cards, asked: now(), waits: [] };
    const { asked, waits } = this.#question;
    await sleep(Math.max(0, asked + Math.random() * this.#windowMs - now()));
    member.choice = cards[Math.floor(Math.random() * cards.length)];
    const sent = now();
    member.link.onAck = () => waits.push(now() - sent);
    member.link.command({ type: 'act', step, action: { type: 'vote', card: member.choice } });
  }

  /** Waits until every answer is stored, and gives the times to their acks. */
  async answered() {
    await until(() => this.#question?.waits.length === this.#members.length);
    return spread(this.#question.waits);
  }

  /** Throws unless everybody is told the shares, the best ten, and the score and rank that are due. */
  async scored(since, newMatch) {
    const [members, { step, cards }] = [this.#members, this.#question];
    await until(() => members.every(({ scored }) => scored?.step === step));
    this.#question = null;
    // The right picture is taken from the table's own outcome, and not from what the crowd is told.
    const right = members[0].link.view.last.card;
    for (const member of members) member.score = (newMatch ? 0 : member.score) + (member.choice === right);
    const scores = members.map(({ score }) => score).sort((a, b) => b - a);
    const shares = cards.map((card) => [card, members.filter(({ choice }) => choice === card).length]);
    for (const { link, score, choice } of members) {
      const { crowd, mine } = link.view;
      deepStrictEqual(
        [mine.score, mine.rank, mine.choice, crowd.last.right],
        [score, scores.indexOf(score) + 1, choice, [right]],
      );
      deepStrictEqual(
        [crowd.last.shares.map(({ value, count }) => [value, count]), crowd.top.map((one) => one.score)],
        [shares, scores.slice(0, 10)],
      );
    }
    return { count: members.length, ms: Math.max(...members.map(({ scored }) => scored.at)) - since };
  }
}
