import { computed } from '@preact/signals';
import { agenda, asides, type SpellInput, status } from '../../index.ts';
import type { Command } from '../state/actions.tsx';
import { campaign } from '../state/campaign.ts';

export const now = computed(() => status(campaign.value));
export const offers = computed(() => agenda(campaign.value));
export const besides = computed(() => asides(campaign.value));

/** Between fights a spell is cast in one step. */
export const spellCommand = (name: string, spell: SpellInput): Command => ({
  type: now.value.mode === 'fighting' ? 'declare' : 'cast',
  name,
  ...spell,
});
