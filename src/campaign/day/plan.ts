import { fail, orError, RolltocastError } from '../../base/errors.ts';
import { REST } from '../../base/time.ts';
import { missing, NUMBERS, readList, readOptional } from '../../base/values.ts';
import { aidsFor } from '../../odds/versus.ts';
import { readSpellList, type SpellCopies } from '../../readers/spell-list/list.ts';
import { refuseOneLevel } from '../../readers/spell-list/words.ts';
import { SAVE_VALUES } from '../../rules/checks/values.ts';
import type { ClassRules } from '../../rules/class-rules.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { offersOf, readChosen } from '../../turn/asking/choosing.ts';
import type { Casting } from '../../turn/casting.ts';
import { factsApart, readSettings, type SetInput } from '../../turn/input/set.ts';
import { aboutFor } from '../commands/settings.ts';
import { afterReset, counterKey, withEntry } from '../counters.ts';
import { factsOf } from '../knowing.ts';
import { relisted } from '../relisted.ts';
import { hasSlots, RESTED, slotsOf, spellKey } from '../resources.ts';
import { freshCombatant } from '../round.ts';
import { castingOf } from '../scores.ts';
import { readSheet } from '../sheet.ts';
import type { Caster } from '../state.ts';
import { spellTitle } from '../words.ts';
import { casterIn, type DayInput } from './input.ts';

/** A spell of the caster's list. */
export interface Listed {
  readonly place: number;
  readonly entry: SpellCopies;
  readonly casting: Casting;
  /** Its other form is listed too, and may pay for it. */
  readonly hasTwin: boolean;
}

/** A caster, and the spells that they may yet cast. */
export interface Prospects {
  readonly caster: Caster;
  readonly spells: readonly Listed[];
  /** The rounds that castings have taken so far, under rules that count them. */
  readonly time: number;
}

/** The prospects of a rested caster. */
export interface Plan extends Prospects {
  readonly rules: ClassRules;
  readonly choose: readonly string[];
  /** Without a level, no slot table can be read. */
  readonly hasLevel: boolean;
  /** There was no list, only a spell level. */
  readonly isUnnamed: boolean;
  readonly notes: readonly string[];
}

/** As a rest would leave them, under these rules, and with all their hit points. */
function rested(caster: Caster, before: ClassRules, rules: ClassRules, clock = 0): Caster {
  const { memorized = [], locks = [] } = relisted(caster, before, rules);
  const lasting = locks.filter(({ until }) => (typeof until === 'number' ? until > clock + REST : until !== 'rest'));
  const counters = afterReset(caster.counters, rules, 'rest');
  return { ...caster, ...RESTED, memorized, locks: lasting, counters, hp: caster.maxHp, hits: [] };
}

/** A spell that only `other` knows is homebrew here. */
function readSpells(
  { spells = [], spellLevel }: DayInput,
  own: readonly SpellCopies[],
  rules: ClassRules,
  other?: ClassRules,
) {
  const theirs = other && orError(() => readSpellList(spells, other, own, spellLevel));
  const known = theirs && !(theirs instanceof RolltocastError) ? theirs.spells : [];
  const strange = known.filter(({ name }) => !rules.catalogue.find(name));
  return readSpellList(spells, rules, [...own, ...strange], spellLevel);
}

/** The list that was given, or one spell of the level that was given, or the caster's own list. */
function listFor(input: DayInput, caster: Caster, rules: ClassRules, other: ClassRules | undefined) {
  const level = readOptional(input.spellLevel, NUMBERS.spellLevel);
  const { spells, notes } = readSpells(input, caster.memorized, rules, other);
  if (level !== undefined && spells.length > 1) refuseOneLevel();
  if (level !== undefined && spells.length === 0) {
    const fillsSlots = rules.resource === 'memorized' && level > 0 && hasSlots(caster, rules);
    const copies = fillsSlots ? (slotsOf(caster, rules)[level - 1] ?? 0) : 1;
    return {
      memorized: [{ name: spellTitle({ spell: null, spellLevel: level }), level, copies }],
      isUnnamed: true,
      notes,
    };
  }
  const memorized =
    spells.length > 0 ? spells.map((spell) => ({ ...spell, level: level ?? spell.level })) : caster.memorized;
  if (memorized.length === 0) fail('missing-value', 'Name the spells, or give a spell level.', { field: 'spellLevel' });
  return { memorized, isUnnamed: false, notes };
}

/** A counter for each spell or level, set with no "@", is set for all of the list. */
function countersSet(set: SetInput | undefined, caster: Caster, castings: readonly Casting[], rules: ClassRules) {
  let { counters } = caster;
  for (const setting of readSettings(set, rules)) {
    if (setting.kind !== 'counter') continue;
    for (const casting of castings) {
      const key = counterKey(setting.counter, aboutFor(setting, caster, rules, casting), rules);
      counters = withEntry(counters, key, setting.value);
    }
  }
  return counters;
}

/** `home` is the campaign's rule set, and `versus` the set that this one is compared with. */
export function planDay(typed: DayInput, ruleSet: RuleSet, home: RuleSet, versus?: RuleSet): Plan {
  const member = casterIn(typed);
  const ownClass = typed.class ?? member?.class;
  const [rules, other] = [ruleSet.of(ownClass), versus?.of(versus.findClass(ownClass))];
  const leftOut: string[] = [];
  const input = { ...typed, ...(other && aidsFor(typed, rules, other, (what) => leftOut.push(`This set ${what}.`))) };
  const old =
    member && rested({ ...member, class: rules.class }, home.of(member.class), rules, input.campaign?.table.clock);
  const { int, con, wis, arcana, rank, hp, maxHp, slots, level = old?.level } = input;
  const { facts: said, rest: set } = factsApart(input.set, rules);
  const given = { name: old?.name ?? 'The caster', int, con, wis, arcana, rank, hp, maxHp, slots, set };
  const sheet = readSheet({ ...given, class: rules.class, level: level ?? 1 }, ruleSet, old);
  const unlisted = { ...(old ?? freshCombatant(0, sheet, null)), ...sheet } as Caster;

  const { memorized, isUnnamed, notes } = listFor(input, unlisted, rules, other);
  const readsSlots = rules.resource === 'slots' || (isUnnamed && rules.resource === 'memorized');
  if (level === undefined && (rules.points || (readsSlots && !sheet.slots && rules.slotsAt))) missing('level');

  const caster = { ...unlisted, memorized };
  const aids = { uncertain: input.uncertain, bonus: input.bonus, with: input.with, ownBlood: input.ownBlood };
  // With no sheet to say otherwise, the spells of the list are memorized and in the book.
  const knower = old && !isUnnamed ? { ...caster, memorized: old.memorized } : { ...caster, book: memorized };
  const castings = memorized.map(({ name, level: spellLevel }) => {
    const spell = { ...aids, spell: isUnnamed ? undefined : name, spellLevel };
    const casting = { ...castingOf(caster, ruleSet, spell, caster.hp ?? undefined), spellName: name };
    const facts = Object.entries(factsOf(knower, casting)).filter(
      ([fact]) => level !== undefined || !SAVE_VALUES.has(fact),
    );
    return { ...casting, facts: { ...Object.fromEntries(facts), ...said }, ...(level === undefined && { level }) };
  });
  const counters = countersSet(set, caster, castings, rules);
  const keys = memorized.map(({ name }) => memorized.length > 1 && spellKey(name, rules));
  const spells = memorized.map((entry, place) => ({
    place,
    entry,
    casting: castings[place] as Casting,
    hasTwin: keys.some((key, other) => other !== place && key === keys[place]),
  }));
  const choose = readList(input.choose, 'choose').map((name) => readChosen(name, offersOf(rules)));
  return {
    rules,
    caster: { ...caster, counters },
    spells,
    time: 0,
    choose,
    hasLevel: level !== undefined,
    isUnnamed,
    notes: [...leftOut, ...notes],
  };
}
