import type { Edition } from '../../base/game.ts';
import type { SpellEntry } from '../spell.ts';
import { ARCANE } from './arcane.ts';
import type { SpellRow } from './common.ts';
import { DIVINE } from './divine.ts';

const inBecmi = (rows: readonly SpellRow[]): SpellEntry[] =>
  rows.flatMap(({ bx: _, bxOnly, ...spell }) => (bxOnly ? [] : [spell]));

function asInBx({ bx, bxOnly, ...spell }: SpellRow): SpellEntry[] {
  const reversed = spell.reversed && bx?.reversed !== false ? { ...spell.reversed, ...bx?.reversed } : undefined;
  return bx || bxOnly ? [{ ...spell, ...bx, reversed }] : [];
}

const inBx = (rows: readonly SpellRow[]): SpellEntry[] =>
  rows.flatMap(asInBx).sort((a, b) => a.level - b.level || (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));

export const publishedSpells = (edition: Edition, list: 'arcane' | 'divine'): SpellEntry[] =>
  (edition === 'bx' ? inBx : inBecmi)(list === 'arcane' ? ARCANE : DIVINE);
