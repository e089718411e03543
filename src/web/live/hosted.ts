import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { ID, KEY } from '../../relay/protocol.ts';
import { newKey } from './invitation.ts';
import { inThisBrowser, tableKeptAs } from './kept.ts';

const RECEIPT = v.object({
  id: v.string(),
  state: v.picklist(['offered', 'asking', 'done', 'refused']),
  why: v.optional(v.string()),
});

const HOSTED = v.object({
  key: KEY,
  invitation: KEY,
  relay: v.optional(v.string()),
  realDice: v.boolean(),
  foeOdds: v.boolean(),
  /** `characters` are combatants' ids. */
  seats: v.array(v.object({ id: ID, characters: v.array(v.number()), receipts: v.array(RECEIPT) })),
});

/** What the referee's browser keeps of a table. It is no part of the campaign, so no export holds a key. */
export type Hosted = v.InferOutput<typeof HOSTED>;
export type SeatRecord = Hosted['seats'][number];

export const newTable = (relay?: string): Hosted => ({
  key: newKey(),
  invitation: newKey(),
  relay,
  realDice: false,
  foeOdds: false,
  seats: [],
});

export function keptTable(campaignId: string): Hosted | undefined {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), HOSTED), inThisBrowser.getItem(tableKeptAs(campaignId)));
  return read.success ? read.output : undefined;
}

/** A command that was waiting went with the page that held it. */
export const resumed = (hosted: Hosted): Signal<Hosted> =>
  signal({
    ...hosted,
    seats: hosted.seats.map((seat) => ({
      ...seat,
      receipts: seat.receipts.map((receipt) =>
        receipt.state === 'offered' || receipt.state === 'asking'
          ? { id: receipt.id, state: 'refused', why: "The referee's page closed before that was done." }
          : receipt,
      ),
    })),
  });

export function changeHosted(hosted: Signal<Hosted>, changes: Partial<Hosted>): void {
  hosted.value = { ...hosted.peek(), ...changes };
}
