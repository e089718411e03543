import { formatArmour } from '../../base/armour.ts';
import { at, fail, ifKnown } from '../../base/errors.ts';
import { counted } from '../../base/text.ts';
import { NUMBERS, type OneOrMore, readLabel, readList, readOptional, type Whole } from '../../base/values.ts';
import { idAndName } from '../../combat/field.ts';
import { withStars } from '../../combat/hit-dice.ts';
import type { SpellListing } from '../../readers/spell-list/list.ts';
import { countInName, memberName } from '../../readers/stat-line/heading.ts';
import { parseStatLine, type StatLine } from '../../readers/stat-line/line.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { Draft } from '../draft.ts';
import { hasMagic } from '../magic.ts';
import { membersOf } from '../names.ts';
import { namesFor } from '../newcomers.ts';
import { asHitDice, readSheet, type SheetInput } from '../sheet.ts';
import type { Combatant } from '../state.ts';
import { withClassRead } from '../typed-class.ts';
import { book, scroll } from './belongings.ts';
import { enlist, limitCombatants, refuseTwin, withHitPointsRolled } from './combatants.ts';
import { addingTo } from './encounters.ts';
import { eachCopy, logOverSlots, memorize } from './memory.ts';
import { setCounters } from './settings.ts';

export interface AddInput extends Omit<SheetInput, 'name' | 'hp'> {
  /** A stat line may give it. */
  readonly name?: string | undefined;
  /** One figure for all, or one each, as a list or as "5,4,3". With none, each rolls their Hit Dice. */
  readonly hp?: OneOrMore<Whole> | null | undefined;
  /** Makes a group, or adds to one. */
  readonly count?: Whole | undefined;
  /** A line from an adventure, over which any other key wins; or a page of them, as `prepare` takes it. */
  readonly stats?: string | undefined;
  /** They wait in the encounter of this name, and are enemies. */
  readonly encounter?: string | undefined;
  /** A caster's: what they memorize, their spell book and their scrolls. */
  readonly spells?: OneOrMore<SpellListing> | undefined;
  readonly book?: OneOrMore<SpellListing> | undefined;
  readonly scrolls?: OneOrMore<SpellListing> | undefined;
}

/** `name` serves a line that begins with none. */
function readStatLine(stats: string, name: string | undefined, rules: RuleSet, givenClass?: string): StatLine {
  const read = (text: string) => parseStatLine(text, rules, givenClass);
  return name === undefined ? read(stats) : (ifKnown(() => read(stats)) ?? read(`${name}: ${stats}`));
}

function withStatLine(draft: Draft, line: StatLine, input: AddInput): AddInput {
  draft.log({ type: 'note', on: 'stat-line', text: `Read: ${line.read.join('; ')}.` });
  if (line.notes) draft.log({ type: 'note', on: 'stat-line', text: `Kept as a note: ${line.notes}.` });
  const { name, count, level, thac0, saves, morale, undead, notes, reminders, hitDice } = line;
  const routines = [line.attacks, ...line.otherAttacks].filter(({ length }) => length > 0);
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  return {
    ...{ name, count, level, thac0, saves, morale, undead, notes, reminders, ...line.scores },
    class: line.class,
    ac: input.aac === undefined && line.ac !== undefined ? formatArmour(line.ac) : undefined,
    hp: new Set(line.hp).size === 1 ? line.hp?.[0] : line.hp,
    attacks: routines.map((routine) =>
      routine.map((each) => (input.thac0 === undefined ? each : { ...each, thac0: null })),
    ),
    hitDice: hitDice && withStars(asHitDice(hitDice), line.stars),
    ...Object.fromEntries(given),
  };
}

/** "6 Skeletons" is six of Skeleton, unless another count is given. */
function withCountInName(input: AddInput): AddInput {
  const [plural, count] = countInName(readLabel(input.name, 'name')) ?? [];
  if (!plural || (input.count !== undefined && String(input.count) !== count)) return input;
  return { ...input, name: memberName(plural, Number(count)), count };
}

/** An adventure's word on its own caster stands, even past the slots. */
function giveSpells(draft: Draft, newcomer: Combatant, memory: StatLine['memory'], isLast: boolean): void {
  if (!memory || !hasMagic(newcomer)) return;
  draft.put(newcomer, { memorized: memory.spells, spent: eachCopy(memory.spent) });
  draft.log({ type: 'memorized', ...idAndName(newcomer), spells: memory.spells });
  if (isLast) logOverSlots(draft, newcomer, memory.spells);
}

export function add(draft: Draft, { encounter, stats, ...input }: AddInput): void {
  const typed = withClassRead(draft, input);
  const line = stats === undefined ? undefined : readStatLine(stats, typed.name, draft.rules, typed.class ?? undefined);
  if (encounter === undefined) bring(draft, typed, line, null);
  else addingTo(draft, encounter, (id) => bring(draft, { ...typed, enemy: typed.enemy ?? true }, line, id));
}

export function bring(draft: Draft, typed: AddInput, line: StatLine | undefined, encounter: number | null): void {
  const {
    count,
    hp,
    spells,
    book: pages,
    scrolls,
    ...input
  } = line ? withStatLine(draft, line, typed) : withCountInName(typed);
  const kind = readSheet({ ...input, name: readLabel(input.name, 'name') }, draft.rules);
  const size = readOptional(count, NUMBERS.count);
  // A second foe of one name is another foe, but a second Mira is a slip.
  if (!kind.enemy && (size === undefined || membersOf(draft.combatants, kind.name).length === 0) && !draft.retaken)
    refuseTwin(draft, kind.name);
  const names = namesFor(draft.combatants, kind, size, encounter);
  limitCombatants(draft.combatants.length + names.length);
  const figures = readList<Whole>(typeof hp === 'string' ? hp.split(',') : (hp ?? undefined), 'hp');
  if (figures.length > 1 && figures.length !== names.length) {
    const has = `${counted(figures.length, 'figure')} of hit points for ${counted(names.length, 'combatant')}`;
    fail('bad-value', `There are ${has}. Give one for all, or one each.`, { field: 'hp' });
  }
  names.forEach(({ name, group }, i) => {
    const sheet = readSheet({ ...input, name, hp: figures[i] ?? figures[0] }, draft.rules);
    const newcomer = enlist(draft, withHitPointsRolled(draft, sheet), group);
    giveSpells(draft, newcomer, line?.memory, i === names.length - 1);
    if (pages !== undefined) at({ field: 'book' }, () => book(draft, { name, spells: pages }));
    if (spells !== undefined) at({ field: 'spells' }, () => memorize(draft, { name, spells }));
    if (scrolls !== undefined) at({ field: 'scrolls' }, () => scroll(draft, { name, spells: scrolls }));
    setCounters(draft, draft.current(newcomer), input.set);
  });
}
