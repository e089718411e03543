import type { PlayerQuestion, PlayerView } from '../../index.ts';

/** What became of a command. */
export interface Receipt {
  readonly id: string;
  /** `offered` waits for the referee to accept it, and `asking` for someone to answer a question. */
  readonly state: 'offered' | 'asking' | 'done' | 'refused';
  readonly why?: string | undefined;
}

export interface Asked {
  /** To be given back with the answer. */
  readonly id: string;
  readonly question: PlayerQuestion;
  /** Why the last answer could not be taken. */
  readonly problem?: string | undefined;
}

interface AtTheDoor {
  /** The party's names, to pick from. */
  readonly party: readonly string[];
  /** What has been asked for, until the referee says yes or no. Empty is to watch. */
  readonly wanted?: readonly string[] | undefined;
  /** Why the last such request came to nothing. */
  readonly problem?: string | undefined;
}

export interface Seated extends AtTheDoor {
  readonly state: 'seated';
  /** Empty for a seat that watches. */
  readonly names: readonly string[];
  readonly view: PlayerView;
  readonly asked?: Asked | undefined;
  /** For the seat's last few commands, the newest last. */
  readonly receipts: readonly Receipt[];
}

/** All that the referee's page ever sends to a player's. It is sent whole, whenever it changes. */
export type Admission =
  ({ readonly state: 'invited' } & AtTheDoor) | Seated | { readonly state: 'ended'; readonly why: string };

const STATES: readonly unknown[] = ['invited', 'seated', 'ended'] satisfies Admission['state'][];

/** Nothing, if it is none. Only the outside is checked: the page says so if it cannot show what is within. */
export function readAdmission(text: unknown): Admission | undefined {
  try {
    const read = JSON.parse(text as string);
    const hasReceipts = read.state !== 'seated' || read.receipts.every(({ id }: Receipt) => typeof id === 'string');
    return STATES.includes(read.state) && hasReceipts ? read : undefined;
  } catch {
    return undefined;
  }
}
