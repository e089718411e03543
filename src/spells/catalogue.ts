import type { CasterClass, Edition } from '../base/game.ts';
import { Memo } from '../base/memo.ts';
import { fold } from '../base/text.ts';
import { BECMI } from './becmi.ts';
import { BX } from './bx.ts';
import type { SpellEntry, SpellForm } from './spell.ts';

/** One form of a spell, on one list. `house` is the list of a rule set's extra spells. */
export interface Spell extends SpellForm {
  readonly level: number;
  readonly list: 'arcane' | 'divine' | 'house';
  readonly reverseOf?: string;
}

function formsOf(entries: readonly SpellEntry[], list: Spell['list']): Spell[] {
  return entries.flatMap((entry) => {
    const spell = { ...entry, list };
    return entry.reversed ? [spell, { ...spell, ...entry.reversed, reverseOf: entry.name }] : [spell];
  });
}

/** The spells that one class can look up, nearest list first. */
export class Catalogue {
  readonly spells: readonly Spell[];
  private readonly byName = new Map<string, Spell>();
  private readonly asTyped = new Memo<string, Spell | undefined>();

  constructor(edition: Edition, casterClass: CasterClass, house: readonly SpellEntry[]) {
    const lists = edition === 'bx' ? BX : BECMI;
    const order = casterClass === 'cleric' ? (['divine', 'arcane'] as const) : (['arcane', 'divine'] as const);
    this.spells = [...formsOf(house, 'house'), ...order.flatMap((list) => formsOf(lists[list], list))];
    for (const spell of this.spells.toReversed()) {
      // Ice Storm/Wall of Ice answers to either half.
      if (spell.name.includes('/')) for (const half of spell.name.split('/')) this.byName.set(fold(half), spell);
      this.byName.set(fold(spell.name), spell);
    }
  }

  find(name: string): Spell | undefined {
    return this.asTyped.get(name) ?? this.asTyped.keep(name, this.byName.get(fold(name)));
  }
}
