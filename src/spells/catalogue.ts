import type { Edition } from '../base/game.ts';
import { oncePer, oncePerText } from '../base/memo.ts';
import { fold } from '../base/text.ts';
import { looseKey, otherNames } from './other-names.ts';
import { publishedSpells } from './published/editions.ts';
import type { SpellEntry, SpellForm } from './spell.ts';
import { sharedWithReverse } from './uses.ts';

/** One form of a spell, on one list. `house` is the list of a rule set's extra spells. */
export interface Spell extends SpellForm {
  readonly level: number;
  readonly list: 'arcane' | 'divine' | 'house';
  readonly reverseOf?: string;
}

export interface CatalogueParts {
  /** Undefined leaves out the published spells. */
  readonly edition: Edition | undefined;
  /** The published list that a name is looked for in first. */
  readonly nearest: 'arcane' | 'divine';
  readonly house?: readonly SpellEntry[];
  readonly change?: (entry: SpellEntry) => SpellEntry;
  /** Whether a spell is on the class's list. By default, the nearest list and the house spells are. */
  readonly isOpen?: (spell: Spell) => boolean;
}

/** Ice Storm/Wall of Ice answers to either half. */
const keysOf = (name: string) => (name.includes('/') ? [name, ...name.split('/')] : [name]).map(fold);

/** Whether this is the spell's own name, in any case and punctuation. */
export const isNamed = (spell: { readonly name: string }, name: string): boolean =>
  spell.name === name || keysOf(spell.name).includes(fold(name));

/** One list. A command makes a single look-up, so no more is worked out than that needs. */
class SpellList {
  private readonly read: () => readonly SpellEntry[];
  private known: readonly SpellEntry[] | undefined;
  private readonly formsOf: (entry: SpellEntry) => Spell[];
  private index: Map<string, SpellEntry> | undefined;

  constructor(list: Spell['list'], read: () => readonly SpellEntry[]) {
    this.read = read;
    this.formsOf = oncePer((entry) => {
      const spell = { ...entry, list };
      return entry.reversed
        ? [spell, { ...sharedWithReverse(spell), ...entry.reversed, reverseOf: entry.name }]
        : [spell];
    });
  }

  private get entries(): readonly SpellEntry[] {
    this.known ??= this.read();
    return this.known;
  }

  get spells(): Spell[] {
    return this.entries.flatMap((entry) => this.formsOf(entry));
  }

  find(key: string): Spell | undefined {
    if (!this.index) {
      this.index = new Map();
      for (const entry of this.entries) {
        for (const each of keysOf(entry.name)) this.index.set(each, entry);
        if (entry.reversed) this.index.set(fold(entry.reversed.name), entry);
      }
    }
    const entry = this.index.get(key);
    return entry && this.formsOf(entry).find(({ name }) => keysOf(name).includes(key));
  }
}

/** The spells that one class can look up, nearest list first. */
export class Catalogue {
  private readonly lists: readonly [SpellList, SpellList, SpellList];
  private readonly asTyped = oncePerText((name) => this.byName(name) ?? this.byOtherName(name));
  private readonly isDivine: boolean;
  private loose: Map<string, Spell> | undefined;

  readonly isOpen: (spell: Spell) => boolean;

  constructor({ edition, nearest: own, house = [], change = (entry) => entry, isOpen }: CatalogueParts) {
    const published = (list: 'arcane' | 'divine') =>
      new SpellList(list, () => (edition ? publishedSpells(edition, list).map(change) : []));
    this.isOpen = isOpen ?? (({ list }) => list === 'house' || list === own);
    const other = own === 'arcane' ? 'divine' : 'arcane';
    this.isDivine = own === 'divine';
    this.lists = [new SpellList('house', () => house), published(own), published(other)];
  }

  get spells(): Spell[] {
    return this.lists.flatMap(({ spells }) => spells);
  }

  /**
   * A spell by its own name or, failing that, by another that it goes by. At a `level` that is not its own, a near
   * name is some other spell, and so is an arcane name in a cleric's hands: the druid's Entangle is not the magic-user's.
   */
  find(name: string, level?: number): Spell | undefined {
    const spell = this.asTyped(name);
    if (!spell || level === undefined || level === spell.level) return spell;
    return isNamed(spell, name) && !(this.isDivine && spell.list === 'arcane') ? spell : undefined;
  }

  private byName(name: string): Spell | undefined {
    const [house, own, other] = this.lists;
    const key = fold(name);
    return house.find(key) ?? own.find(key) ?? other.find(key);
  }

  private byOtherName(name: string): Spell | undefined {
    if (!this.loose) {
      const spells = this.spells.reverse();
      this.loose = new Map([
        ...spells.flatMap((spell) => otherNames(spell.name).map((other) => [looseKey(other), spell] as const)),
        ...spells.map((spell) => [looseKey(spell.name), spell] as const),
      ]);
    }
    return this.loose.get(looseKey(name));
  }
}
