import { formatArmour } from '../../base/armour.ts';
import { ifKnown } from '../../base/errors.ts';
import type { Saves } from '../../base/game.ts';
import { withStars } from '../../combat/hit-dice.ts';
import { savesOf, thac0Of } from '../../combat/sheet-numbers.ts';
import { formatRoutines } from '../../readers/attack/format.ts';
import { formatReminders } from '../../readers/reminders.ts';
import type { ClassRules } from '../../rules/class-rules.ts';
import { Answerer, readDice } from '../../turn/asking/answerer.ts';
import { checkWhenHit } from '../../turn/interruption.ts';
import { counterKey, counterLabel } from '../counters.ts';
import { Draft } from '../draft.ts';
import { waitingIn } from '../encounters.ts';
import { hasMagic } from '../magic.ts';
import { readSheet, type SheetInput } from '../sheet.ts';
import type { Campaign, Combatant } from '../state.ts';
import { withClassRead } from '../typed-class.ts';
import { counterStatus } from './counter-status.ts';

// For whoever makes a form for a sheet.

export interface Found {
  readonly who: Combatant;
  /** For a command that is to reach them: `encounter` is where they wait, if they do. */
  readonly at: { readonly name: string; readonly encounter?: string };
  /** How many are in their group. */
  readonly members: number;
}

/** Whoever has this id, on the table or waiting. */
export function combatantWith({ table }: Pick<Campaign, 'table'>, id: number): Found | undefined {
  const room = table.encounters.find(({ waiting }) => waiting.some((each) => each.id === id));
  const all = room ? waitingIn(room) : table.combatants;
  const who = all.find((each) => each.id === id);
  const members = who?.group ? all.filter(({ group }) => group === who.group).length : 1;
  return who && { who, at: { name: who.name, ...(room && { encounter: room.name }) }, members };
}

/** A rule file's own number, as `set` names it. `usual` is what counts while none is given. */
export interface OwnNumber {
  readonly name: string;
  readonly label: string;
  readonly usual?: string | undefined;
}

export interface SheetGuide {
  /** How the class was read, where that may surprise. */
  readonly notes: readonly string[];
  /** By the published tables. */
  readonly thac0: number | null;
  readonly saves: Saves | null;
  /** Null for a class with no magic. */
  readonly magic: {
    readonly slots: readonly number[];
    readonly ranks: readonly string[];
    /** With no rank, any hit loses the spell. */
    readonly needsRank: boolean;
    readonly own: readonly OwnNumber[];
  } | null;
}

/** The counters, with one for each spell or level that the caster has, and the choices that are usually made. */
function keptBy(who: Combatant | undefined, rules: ClassRules): OwnNumber[] {
  if (!who || !hasMagic(who)) return [];
  const unused = rules.own.counters.flatMap((counter) =>
    who.memorized.map(({ name: spellName, level: spellLevel }) => {
      const name = counterKey(counter, { spellName, spellLevel }, rules);
      return { name, label: counterLabel(counter, name), usual: counter.start.written };
    }),
  );
  const kept = counterStatus(who, rules).map(({ name, label, value }) => ({ name, label, usual: value?.toString() }));
  const choices = rules.own.choices.map(({ name, label }) => ({ name, label: `${label}, as a rule` }));
  return [...new Map([...unused, ...kept, ...choices].map((each) => [each.name, each])).values()];
}

/** What a sheet of this kind can hold, and what stands for its blanks. What cannot be read yet counts as not given. */
export function sheetGuide(
  { table }: Pick<Campaign, 'table'>,
  kind: Pick<SheetInput, 'class' | 'level' | 'hitDice'>,
  edited?: Combatant,
): SheetGuide {
  const draft = new Draft(table, new Answerer(readDice({})));
  const { rules } = draft;
  const read = ifKnown(() => withClassRead(draft, kind, edited)) ?? kind;
  const sheet = ifKnown(() => readSheet({ name: 'anyone', ...read }, rules));
  const casterClass = rules.findClass(read.class ?? undefined);
  const own = casterClass && rules.of(casterClass);
  const scores = own ? own.own.scores.map(({ name, label, usual }) => ({ name, label, usual: usual?.toString() })) : [];
  return {
    notes: draft.events.flatMap((event) => (event.type === 'note' ? event.text : [])),
    thac0: sheet ? thac0Of(sheet, rules.options.edition) : null,
    saves: sheet ? savesOf(sheet, rules.options.edition) : null,
    magic: own
      ? {
          slots: ifKnown(() => own.slotsAt?.(sheet?.level ?? 1)) ?? [],
          ranks: [...own.ranks.keys()],
          needsRank: own.ranks.size > 0 && checkWhenHit(own, false) === 'no-rank',
          own: [...scores, ...keptBy(edited, own)],
        }
      : null,
  };
}

// biome-ignore format: a list
const PLAIN = ['name', 'class', 'level', 'hp', 'maxHp', 'int', 'con', 'wis', 'arcana', 'rank', 'slots', 'magicBonus', 'morale', 'notes'] as const;

/** A sheet's numbers and words, as `edit` reads them back. Those inside `saves` and `set` are named as in "saves.death". */
export function sheetAsText(who: Combatant): Record<string, string> {
  const routines = [who.attacks, ...who.otherAttacks].filter(({ length }) => length > 0);
  // A stat line gives each attack the THAC0. Where they agree, it is given once.
  const [thac0 = who.thac0, ...others] = new Set(routines.flat().map((attack) => attack.thac0 ?? who.thac0));
  const agree = others.length === 0;
  const inside = (key: string, values: object) => Object.entries(values).map(([name, it]) => [`${key}.${name}`, it]);
  const values = [
    ...PLAIN.map((key) => [key, who[key]]),
    ...inside('saves', { ...who.saves, spells: who.save }),
    ...inside('set', { ...who.scores, ...who.counters }),
    ['hitDice', who.hitDice && withStars(who.hitDice, who.stars)],
    ['ac', who.ac === null ? null : formatArmour(who.ac)],
    [
      'attacks',
      formatRoutines(agree ? routines.map((all) => all.map((each) => ({ ...each, thac0: null }))) : routines),
    ],
    ['thac0', agree ? thac0 : who.thac0],
    ['reminders', formatReminders(who.reminders)],
  ];
  return Object.fromEntries(values.map(([key, value]) => [key, `${value ?? ''}`]));
}
