import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { Ask, Campaign, Question, Step } from '../../index.ts';

// All that the page knows of players until Invite is tapped. The rest is in `live`, and is loaded then.

/** The players' part in one command of the referee's. */
export interface Sharing {
  /** Puts a question to the referee and, if it is theirs, to a player, until either has `answered`. */
  answer<Said>(
    question: Question,
    askReferee: (answered: AbortSignal) => Promise<Said>,
  ): Promise<Said | string | undefined>;
  run(before: Campaign, ask: Ask, apply: (ask: Ask) => Campaign): Campaign;
}

interface Players {
  /** Who is there, and what waits for the referee. */
  readonly Strip: FunctionComponent;
  share(command: { readonly type: string }): Sharing;
  took(step: Step): boolean;
}

/** There while the open campaign is being hosted. */
export const players = signal<Players>();
