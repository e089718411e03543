import type { CampaignEvent, Step } from './state.ts';

// Damage and healing, as the history tells of them.

export type Wound = Extract<CampaignEvent, { type: 'hit' | 'healed' }>;

export const isWound = (event: CampaignEvent): event is Wound => event.type === 'hit' || event.type === 'healed';

/** One combatant's, in order. */
export const woundsIn = (events: Step['events'], id: number) =>
  events.filter(isWound).filter((wound) => wound.id === id);

/** The number as it was typed or rolled, even if less of it could count. */
export const entered = ({ given, amount }: Wound): number => given ?? amount;
