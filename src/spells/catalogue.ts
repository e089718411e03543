import type { CasterClass, Edition } from '../base/game.ts';
import { Memo, oncePer } from '../base/memo.ts';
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

/** The list that a class memorizes from. */
export const listOf = (casterClass: CasterClass) => (casterClass === 'cleric' ? 'divine' : 'arcane');

/** Ice Storm/Wall of Ice answers to either half. */
const answersTo = (key: string, name: string) =>
  fold(name) === key || (name.includes('/') && name.split('/').some((half) => fold(half) === key));

function shelf(list: Spell['list'], entries: readonly SpellEntry[]) {
  const formsOf = oncePer((entry: SpellEntry): Spell[] => {
    const spell = { ...entry, list };
    return entry.reversed ? [spell, { ...spell, ...entry.reversed, reverseOf: entry.name }] : [spell];
  });
  return { entries, formsOf };
}

/** The spells that one class can look up, nearest list first. */
export class Catalogue {
  private readonly shelves: readonly ReturnType<typeof shelf>[];
  private readonly asTyped = new Memo<string, Spell | null>();

  constructor(edition: Edition, casterClass: CasterClass, house: readonly SpellEntry[]) {
    const lists = edition === 'bx' ? BX : BECMI;
    const own = listOf(casterClass);
    const other = own === 'arcane' ? 'divine' : 'arcane';
    this.shelves = [shelf('house', house), shelf(own, lists[own]), shelf(other, lists[other])];
  }

  get spells(): Spell[] {
    return this.shelves.flatMap(({ entries, formsOf }) => entries.flatMap((entry) => formsOf(entry)));
  }

  // A search, not an index: building one would cost a command more than its one look-up.
  private search(key: string): Spell | null {
    for (const { entries, formsOf } of key ? this.shelves : []) {
      const entry = entries.find(
        ({ name, reversed }) => answersTo(key, name) || (reversed && answersTo(key, reversed.name)),
      );
      if (entry) return formsOf(entry).find(({ name }) => answersTo(key, name)) ?? null;
    }
    return null;
  }

  find(name: string): Spell | undefined {
    const known = this.asTyped.get(name);
    return (known === undefined ? this.asTyped.keep(name, this.search(fold(name))) : known) ?? undefined;
  }
}
