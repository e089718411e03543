import { fail } from '../base/errors.ts';
import type { Flags } from './command.ts';
import { type Flag, GIVEN_BY_CAMPAIGN, PRAYER, REAL_DICE, SEED, SPELL } from './flags.ts';

// `cast`, `odds` and `day` take their caster either from flags or, with --by, from the campaign.

const fieldOf = ([written]: Flag) =>
  written.replace(/^--| .*/g, '').replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

function refuseAny(keys: readonly string[], flags: Flags, message: string): void {
  const field = keys.find((key) => key in flags);
  if (field) fail('bad-value', message, { field });
}

export const refuseSheetFlags = (flags: Flags, name: string): void =>
  refuseAny(
    GIVEN_BY_CAMPAIGN.map(fieldOf),
    flags,
    `With --by, the campaign gives this for ${name}. Leave it out, or enter it there first.`,
  );

export const refuseRolls = (flags: Flags): void =>
  refuseAny(
    [...REAL_DICE.filter((flag) => flag !== SEED), PRAYER].map(fieldOf).filter((key) => key !== 'choose'),
    flags,
    'With --by, the odds are those before any roll. Leave this out.',
  );

export const refuseSpellFlags = (flags: Flags): void =>
  refuseAny(
    [...SPELL.map(fieldOf), 'rounds', 'choose'],
    flags,
    'This is for a spell, and turning undead is none. Leave it out.',
  );

export const refuseCampaignFlags = (flags: Flags): void =>
  refuseAny(
    ['campaign', 'force', 'durationRoll', 'effectRoll', 'target', 'outcome'],
    flags,
    'This is for a caster in a campaign. Name one with --by, or leave it out.',
  );
